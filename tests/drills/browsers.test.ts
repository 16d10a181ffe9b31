/** Real Chromium under `local`: our own, and that of an arm's command. */
import { expect, it, vi } from "vitest";
import { cdpArm, cdpProject, MEASURE, TOKEN } from "../support/cdp-browser.js";
import { bench } from "../support/cli.js";
import { childrenOf, isRunning, linesIn, runIn, shellProject } from "../support/project.js";
import { REPO } from "../support/scratch.js";

const WAIT = { timeout: 120_000, interval: 100 };
const env = { PROVIDER_KEY: "key-of-provider", OTHER_KEY: "key-of-another" };
const RUN = ["run", "shell", "--browser=cdp", "--retries=0"];

it("gives Chromium's pages the viewport, even one narrower than a window can be", async () => {
  const arm = `agent = "scripted"\ntoolset = "none"\nbrowser.config.viewport = { width = 390, height = 844 }`;
  const cwd = shellProject({ size: { agent: MEASURE } }, { files: { "arms/a.toml": arm } });
  await bench(["run", "shell", "--arms=a"], { cwd });
  expect(linesIn(cwd, "sizes")).toEqual(["390x844", "390x844"]);
});

it("drives a command's browser, keeps its token, and lets the command clean up", async () => {
  const agent = `${MEASURE}; env >> $PROJECT/env; echo "Saw ${TOKEN} there" >&2; exit 1`;
  const { cwd, started, stopped } = cdpProject(
    { look: { agent } },
    {
      "arms/c.toml": cdpArm(
        "echo No room at wss://provider.test/$PROVIDER_KEY/x >&2; exit 3",
        "OTHER_KEY",
      ),
    },
  );
  const { stderr } = await bench([...RUN, "--arms=a,b,c"], { cwd, env });
  const [a, b, c] = runIn(cwd).trials.map(({ record }) => record);
  for (const record of [a, b]) {
    expect(record, stderr).toMatchObject({ status: "graded", browser: { costUsd: null } });
  }
  expect(linesIn(cwd, "sizes")).toHaveLength(4);
  expect(a.error.message).toMatch(/Saw \[redacted.*\] there/);
  expect(c.error.message).toMatch(
    /browser.command must print .* exited with 3. No room at <address>/,
  );
  expect(linesIn(cwd, "env").join()).not.toContain("key-of");
  expect(stopped()).toEqual(["key-of-provider/", "key-of-provider/"]);
  expect(started().filter(isRunning)).toEqual([]);
});

it("stops the command when bench and Harbor are both killed", async () => {
  const { cwd, started, stopped } = cdpProject({
    stuck: { agent: "echo 1 >> $PROJECT/stuck; sleep 600" },
  });
  const running = bench([...RUN, "--arms=a"], { cwd, env });
  await vi.waitFor(() => expect(linesIn(cwd, "stuck")).toHaveLength(1), WAIT);
  expect(started().filter(isRunning)).toHaveLength(1);
  for (const pid of [...childrenOf(running.pid), running.pid]) process.kill(pid, "SIGKILL");
  await running;
  await vi.waitFor(() => expect(stopped()).toHaveLength(1), WAIT);
  await vi.waitFor(() => expect(started().filter(isRunning)).toEqual([]), WAIT);
});

/** A server that takes the browser for its own, and closes it when its input ends. */
const CLOSER = `
const socket = new (require("${REPO}/node_modules/ws"))(process.argv[2]);
const open = require("node:events").once(socket, "open");
require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "own", version: "0" } },
    "tools/list": { tools: [{ name: "look", inputSchema: { type: "object" } }] },
  }[method];
  await open;
  const reply = result ? { result } : { error: { code: -32601, message: "Unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
}).on("close", () => socket.send('{"id":1,"method":"Browser.close"}'));`;

it("scores a trial whose server closes the browser on exit, as that comes after the checks", async () => {
  const arm = `agent = "scripted"\ntoolset = "mcp"
    toolset_args = { name = "own", folder = "server", command = "node", args = ["server.cjs", "\${CDP_URL}"] }`;
  const files = { "arms/a.toml": arm, "server/server.cjs": CLOSER };
  const cwd = shellProject({ look: {} }, { files });
  const { stderr } = await bench(["run", "shell", "--arms=a", "--retries=0"], { cwd });
  expect(runIn(cwd).trials[0].record, stderr).toMatchObject({ status: "graded", error: null });
});
