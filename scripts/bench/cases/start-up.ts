/** How long the CLI and the Action take to start, against bare Node. */
import { execa } from "execa";
import { DIST, inScratch, section, timeInTurns } from "../measure.js";

const ROUNDS = 21;

const NO_BENCHMARK = /Unknown benchmark/;
const NO_ARTIFACTS = /Cannot list this run's artifacts/;

/** Each mode, and how its first real work fails here. */
const MODES = {
  all: NO_BENCHMARK,
  plan: NO_BENCHMARK,
  run: NO_ARTIFACTS,
  replan: NO_ARTIFACTS,
  aggregate: NO_ARTIFACTS,
  "gate-review": /nothing to compare/,
  "gate-plan": /input scope/,
  "gate-verdict": /Inconclusive/i,
};

export default function (): Promise<string> {
  return inScratch(async (cwd) => {
    const node =
      (args: string[], expected: RegExp, inputs = {}) =>
      async (): Promise<void> => {
        // Not even extra certificates, which take Node longer to load than it takes to start.
        const env = { PATH: process.env.PATH, HOME: cwd, RUNNER_TEMP: cwd, ...inputs };
        const { all } = await execa(process.execPath, args, {
          cwd,
          env,
          extendEnv: false,
          reject: false,
          all: true,
        });
        if (!expected.test(all))
          throw new Error(`${JSON.stringify(inputs)} ended elsewhere: ${all}`);
      };
    const action = [`${DIST}/action.js`];
    const inputs = {
      INPUT_BENCHMARK: "none",
      "INPUT_RUN-ID": "none",
      INPUT_SHARD: "1",
      INPUT_ARM: "none",
    };
    const starts = {
      "Bare Node": node(["-e", ""], /^$/),
      "`bench --help`": node([`${DIST}/bench.js`, "--help"], /Usage/),
      "The Action, until it has checked its inputs": node(action, /input benchmark/),
      ...Object.fromEntries(
        Object.entries(MODES).map(([mode, expected]) => [
          `\`mode: ${mode}\``,
          node(action, expected, { ...(mode.includes("verdict") ? {} : inputs), INPUT_MODE: mode }),
        ]),
      ),
    };
    const times = await timeInTurns(ROUNDS, Object.values(starts));
    const rows = Object.keys(starts).map((name, index) => {
      const ms = times[index] ?? NaN;
      return [name, `${Math.round(ms)} ms`, `${(ms / (times[0] ?? NaN)).toFixed(1)}×`];
    });
    const method =
      `Median of ${ROUNDS} starts. The target for \`bench --help\` is 3× bare Node. The Action has none, and a mode is timed until it has loaded its code ` +
      "and begun its work, which fails at once for want of a benchmark or an artifact service.";
    return section("Start-up", method, [["Start", "Time", "Over bare Node"], ...rows]);
  });
}
