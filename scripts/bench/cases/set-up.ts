/** What a trial waits for before its agent starts: under `docker`, and with a build in the VM. */
import { execa } from "execa";
import { median } from "../../../src/stats/summary.js";
import { serveAgentModel } from "../../../tests/support/agent-model.js";
import { startEngine } from "../../../tests/support/docker.js";
import installTools from "../../../tests/support/global-setup.js";
import { NoEngine } from "../../../tests/support/kernel/docker-tools.js";
import { startDocker } from "../../../tests/support/kernel/docker.js";
import { serveKernel } from "../../../tests/support/kernel/server.js";
import { runIn } from "../../../tests/support/project.js";
import { scratch, testEnv } from "../../../tests/support/scratch.js";
import { DIST, section } from "../measure.js";

const TITLE = "Set-up of a trial";
const TRIALS = 3;

interface Measured {
  /** The median from a trial's start to its agent's. */
  perTrial: number;
  /** From the plan to the first trial. */
  once: number;
}

async function measure(flags: string[], env: Record<string, string>): Promise<Measured> {
  const model = await serveAgentModel([]);
  const cwd = scratch({
    "benchmarks/b.toml": 'suite = "toml-tasks"\narms = ["codex"]\nscore = "claimed"',
    "tasks/site/index.html": "<h1>Shop</h1>",
    "tasks/t.toml": 'serve = { folder = "site" }\ntasks = [{ id = "a", goal = "Look." }]',
    "arms/codex.toml": `agent = "codex"\nagent_version = "0.163.0"\nmodel = "gpt-6-luna"
      toolset = "playwright-mcp"\n${model.quietCodex}`,
  });
  const args = [`${DIST}/bench.js`, "run", "b", `--attempts=${TRIALS}`, "--retries=0", ...flags];
  await execa(process.execPath, args, {
    cwd,
    env: testEnv({ ...model.env, ...env }),
    extendEnv: false,
  }).finally(model.close);

  const { plan, trials } = runIn(cwd);
  const seconds = (at?: string | null): number => Date.parse(at ?? "") / 1000;
  const starts = trials.map(({ record }) => seconds(record?.startedAt));
  const waits = trials.map(({ record }, at) => seconds(record?.agentStartedAt) - starts[at]!);
  return { perTrial: median(waits) ?? NaN, once: Math.min(...starts) - seconds(plan?.createdAt) };
}

async function underDocker(): Promise<Measured> {
  const engine = await startEngine();
  return measure(["--env=docker"], engine.env).finally(engine.stop);
}

async function inTheVm(): Promise<Measured> {
  const docker = await startDocker();
  const kernel = await serveKernel({ image: docker.vmImage });
  try {
    return await measure(["--env=kernel", `--base-image=${docker.base}`], kernel.env);
  } finally {
    await kernel.close();
    await docker.stop();
  }
}

export default async function (): Promise<string> {
  await installTools();
  try {
    const [docker, vm] = [await underDocker(), await inTheVm()];
    return section(
      TITLE,
      "From a trial's start to its agent's, for Codex with Playwright MCP on a served site: the " +
        `median of ${TRIALS} trials, one at a time. The VM is the tests' stand-in on this machine, ` +
        "with Docker installed and the base image on loopback, so a real one has more to do.",
      [
        ["Built in the VM", "Under `docker`", "Result", "Target", "Building under `docker`, once"],
        [
          `${vm.perTrial.toFixed(1)} s`,
          `${docker.perTrial.toFixed(1)} s`,
          `${(vm.perTrial / docker.perTrial).toFixed(1)}×`,
          "10 s and 5×",
          `${docker.once.toFixed(0)} s`,
        ],
      ],
    );
  } catch (error) {
    if (!(error instanceof NoEngine)) throw error;
    return `## ${TITLE}\n\nNot measured: ${error.message}.`;
  }
}
