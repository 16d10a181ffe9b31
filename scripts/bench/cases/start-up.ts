/** How long the fronts take to start, against bare Node. */
import { execa } from "execa";
import { benchEnv, DIST, inScratch, section, timeInTurns } from "../measure.js";

const ROUNDS = 21;
const MODES = ["all", "plan", "run", "replan", "aggregate", "gate-plan", "gate-verdict"];

export default function (): Promise<string> {
  return inScratch(async (cwd) => {
    const node =
      (args: string[], expected: RegExp, inputs = {}) =>
      async (): Promise<void> => {
        const env = { ...benchEnv(cwd), GITHUB_WORKSPACE: cwd, RUNNER_TEMP: cwd, ...inputs };
        const { all } = await execa(process.execPath, args, {
          cwd,
          env,
          extendEnv: false,
          reject: false,
          all: true,
        });
        if (!expected.test(all))
          throw new Error(`${args.join(" ")} did not get far enough: ${all}`);
      };
    const starts = {
      "bare Node": node(["-e", ""], /^$/),
      "`bench --help`": node([`${DIST}/bench.js`, "--help"], /Usage/),
      ...Object.fromEntries(
        MODES.map((mode) => [
          `Action, \`mode: ${mode}\``,
          node([`${DIST}/action.js`], /input (benchmark|run-id)/i, { INPUT_MODE: mode }),
        ]),
      ),
    };
    const times = await timeInTurns(ROUNDS, Object.values(starts));
    const rows = Object.keys(starts).map((name, index) => {
      const ms = times[index] ?? NaN;
      return [name, `${Math.round(ms)} ms`, `${(ms / (times[0] ?? NaN)).toFixed(2)}×`];
    });
    const method =
      `Median of ${ROUNDS} starts; target 3× bare Node. An Action mode is timed until it has loaded ` +
      "and refused its first missing input.";
    return section("Start-up", method, [["Start", "Time", "Over bare Node"], ...rows]);
  });
}
