/** `run-agent` runs an arm's command as the agent, behind the model-call log, and keeps its answer. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { AGENT_LAUNCH_FILE, AGENT_OUTPUT, type AgentLaunch } from "../formats/agent-files.js";
import { MODEL_LOG } from "../formats/logs.js";
import { agentEnv, sourceFolder, type AgentInput } from "./lib/agent-setting.js";
import { startCamera } from "./lib/camera.js";
import { commandLine } from "./lib/launch.js";
import { startModelLog } from "./lib/model-log/server.js";
import { stderrFile } from "./lib/server-files.js";
import { tailOf } from "./lib/site.js";
import { stderrLog } from "./lib/stderr-log.js";
import { inTask, ROOT, runMain, taskFile } from "./lib/task.js";

/** What an agent gets to write its answer and end, once it has been refused a step. */
const WRAP_UP_MS = 15_000;
/** A child that the agent left behind may hold its output open for ever. */
const LAST_WORDS_MS = 500;
const LAST_PICTURE_MS = 2000;

runMain(async () => {
  const launch = JSON.parse(readFileSync(taskFile(AGENT_LAUNCH_FILE), "utf8")) as AgentLaunch;
  const input = JSON.parse(process.env.BENCH_AGENT_INPUT ?? "") as AgentInput;
  const camera = launch.screenshots
    ? startCamera({ PATH: process.env.PATH, BENCH_ROOT: ROOT })
    : undefined;
  const logFile = openSync(inTask(`/logs/agent/${MODEL_LOG}`), "a");
  const { OPENAI_BASE_URL, ANTHROPIC_BASE_URL } = process.env;
  let refusal: string | undefined;
  const log = await startModelLog({
    providers: {
      openai: {
        url: OPENAI_BASE_URL?.trim() || "https://api.openai.com/v1",
        vendor: launch.provider === "compatible" ? launch.vendor : "openai",
      },
      anthropic: {
        url: ANTHROPIC_BASE_URL?.trim() || "https://api.anthropic.com",
        vendor: "anthropic",
      },
    },
    maxSteps: launch.maxSteps,
    write: (line) => writeSync(logFile, `${line}\n`),
    agentEnv: { ...process.env, ...launch.env },
    onTurn: camera?.take,
    onRefusal(reason) {
      refusal = reason;
      writeFileSync(env.BENCH_STOP_REASON, reason);
      setTimeout(() => agent.kill("SIGKILL"), WRAP_UP_MS);
    },
  });

  const env = agentEnv(launch, input, log.baseUrls);
  const { file, args, ...place } = commandLine(launch, sourceFolder(launch), env);
  const agent = spawn(file, args, { ...place, stdio: ["ignore", "pipe", "pipe"] });
  const { code, lastLine } = await watch(agent);
  // What an agent printed on its way to a crash is no answer.
  if (code === 0 && !existsSync(env.BENCH_ANSWER)) writeFileSync(env.BENCH_ANSWER, lastLine);
  await Promise.all([log.close(), Promise.race([camera?.finish(), sleep(LAST_PICTURE_MS)])]);
  // A refusal is the reason, however the agent took it and whatever it wrote.
  if (refusal) writeFileSync(env.BENCH_STOP_REASON, refusal);
  if (code === 0 || refusal) process.exit(0);
  const output = stderrFile(AGENT_OUTPUT);
  process.stderr.write(existsSync(output) ? tailOf(output) : "", () => process.exit(code));
});

/** Keeps the end of all that the agent prints, until it has ended. */
async function watch(agent: ChildProcess): Promise<{ code: number; lastLine: string }> {
  const keep = stderrLog(stderrFile(AGENT_OUTPUT));
  let lastLine = "";
  for (const input of [agent.stdout!, agent.stderr!]) {
    createInterface({ input }).on("line", (line) => {
      const plain = stripVTControlCharacters(line);
      keep(`${plain}\n`);
      if (input === agent.stdout && plain.trim()) lastLine = plain.trim();
    });
  }
  const closed = new Promise((resolve) => agent.once("close", resolve));
  const [code, signal] = (await once(agent, "exit")) as [number | null, NodeJS.Signals];
  await Promise.race([closed, sleep(LAST_WORDS_MS)]);
  return { code: code ?? 128 + constants.signals[signal], lastLine };
}
