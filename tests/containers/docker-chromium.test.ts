/** Chromium in a container of its own. */
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { runIn, shellProject } from "../support/project.js";

/** As chrome-devtools-mcp does, it gives the page paths, and the browser opens them. */
const AGENT = `printf 123 >/var/tmp/later.txt; node --experimental-websocket -e '
  const socket = new WebSocket(require("/harbor/kernel/connection.json").cdp_ws_url);
  const send = (method, params, sessionId) => new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).id && resolve(JSON.parse(data).result);
    socket.send(JSON.stringify({ id: 1, method, params, sessionId }));
  });
  socket.onopen = async () => {
    const { targetId } = await send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    const run = async (expression) => (await send("Runtime.evaluate", { expression }, sessionId)).result;
    const { objectId } = await run(\`input = Object.assign(document.createElement("input"), { type: "file", multiple: true })\`);
    const files = [require("path").resolve("cv.txt"), "/opt/bench/task/photo.txt", "/var/tmp/later.txt"];
    await send("DOM.setFileInputFiles", { objectId, files }, sessionId);
    console.error((await run("[...[...input.files].map((file) => file.size), innerWidth, innerHeight].join()")).value);
    process.exit(1);
  };'`;

const toolset = (more = "") => `export default { description: "Files", apply(task) {
  task.addWorkdirFile("cv.txt", "12345"); task.addTaskFile("photo.txt", "1234567"); ${more} } };`;
const arm = (name: string) =>
  `agent = "scripted"\ntoolset = "${name}"\nbrowser.config.viewport = { width = 390, height = 844 }`;

test("has its viewport, and uploads the task's and the agent's files by their paths", async ({
  onTestFinished,
}) => {
  const docker = await startEngine();
  onTestFinished(docker.stop, 60_000);
  const files = {
    "toolsets/a/toolset.ts": toolset(),
    "toolsets/b/toolset.ts": toolset('task.config.environment = { workdir: "/tmp" };'),
    "arms/a.toml": arm("a"),
    "arms/b.toml": arm("b"),
  };
  const cwd = shellProject({ upload: { agent: AGENT } }, { files });
  const args = ["run", "shell", "--env=docker", "--retries=0"];
  const { stderr } = await bench(args, { cwd, env: docker.env });
  const said = runIn(cwd).trials.map(({ record }) => record.error?.message);
  expect(said, stderr).toEqual(Array(2).fill(expect.stringContaining("5,7,3,390,844")));
});
