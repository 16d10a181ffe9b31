import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { createPlan } from "../../src/plan/create.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { findTasks } from "../../suites/harbor-tasks/find.js";
import { capabilitiesOf } from "../support/capabilities.js";
import { obstacleTo } from "../../suites/harbor-tasks/obstacles.js";
import { readTask } from "../../suites/harbor-tasks/source.js";
import { harborTask, PLAIN } from "../support/harbor-task.js";
import { prepared, suiteProject } from "../support/prepared.js";
import { scratch, testHost } from "../support/scratch.js";

const COMPOSE = "environment/docker-compose.yaml";
const DOCKERFILE = "environment/Dockerfile";

const obstacle = async (files: Record<string, string>, environment = "kernel") =>
  obstacleTo(await readTask(scratch({ ...PLAIN, ...files })), {
    capabilities: capabilitiesOf(environment),
    env: {},
  });

it.each([
  ["task.toml", 'steps = [{ name = "a" }, { name = "b" }]', "has 2 steps"],
  ["task.toml", "environment.gpus = 1", "needs a GPU"],
  ["task.toml", 'environment.os = "Windows"', "needs Windows"],
  ["task.toml", 'verifier.environment_mode = "separate"', "separate verifier"],
  ["task.toml", "environment.allow_internet = false", "restricts the network"],
  ["task.toml", 'agent.network_mode = "allowlist"', "restricts the network"],
  ["task.toml", 'environment.docker_image = "node:22-alpine"', "Debian or Ubuntu"],
  ["trajectory.json", "{}", "starts afresh"],
  ["environment/bin/tool", "", "has environment/bin"],
  [COMPOSE, "services: { main: { build: { target: dev } } }", "build.target"],
  [COMPOSE, "services: { main: { build: ./app } }", "build.context"],
  [COMPOSE, 'services: { main: { volumes: ["./:/app:ro"] } }', "mounts all of environment/"],
])("finds the obstacle in %s: %s", async (path, text, reason) => {
  expect(await obstacle({ [path]: text }, "docker")).toContain(reason);
});

it.each([
  ["task.toml", 'agent.user = "ada"', "runs as the user ada"],
  [COMPOSE, "", "has environment/docker-compose.yaml"],
  [COMPOSE, "services:\n  main:\n    build:\n      context: ${CONTEXT_DIR}", "has environment/"],
  [DOCKERFILE, "FROM ubuntu\nUSER app:app\n", "runs as the user app"],
  [DOCKERFILE, "FROM ubuntu AS a\nARG U=app\nUSER $U\nFROM a\n", "runs as the user app"],
])("leaves to docker a task whose %s is %j", async (path, text, reason) => {
  expect(await obstacle({ [path]: text })).toMatch(new RegExp(`${reason}.*use --env docker`));
  expect(await obstacle({ [path]: text }, "docker")).toBeUndefined();
});

it.each([
  "FROM alpine:3.20",
  "FROM docker.io/library/busybox@sha256:00",
  "FROM python:3.12-alpine3.20",
  "FROM nginxinc/nginx-unprivileged:stable-alpine",
  "FROM gcr.io/distroless/base",
  "FROM fedora:41",
  "ARG BASE=alpine\nFROM ${BASE}",
  "FROM alpine AS base\nFROM base",
])("knows that %j is not Debian", async (text) => {
  expect(await obstacle({ [DOCKERFILE]: text })).toContain("need Debian or Ubuntu");
});

it.each([
  [DOCKERFILE, "FROM alpine AS build\nUSER app\nFROM --platform=linux/amd64 ubuntu\n"],
  [DOCKERFILE, "FROM debian AS alpine\nFROM alpine"],
  [DOCKERFILE, "FROM debian\nRUN python3 <<EOF\nfrom scratch import x\nuser = 1\nEOF\n"],
  [DOCKERFILE, "FROM debian\nRUN psql -c 'CREATE \\\n USER app'\nUSER root:root"],
  [DOCKERFILE, "FROM busybox-quiz:1"],
  ["task.toml", 'environment.docker_image = "example.com/acme/qemu-alpine-ssh:20251031"'],
  ["task.toml", 'environment.docker_image = "acme/tasks:install-alpine"'],
  ["task.toml", 'environment.docker_image = "alpine.example.com:5000/distroless-quiz"'],
  ["task.toml", 'environment = { allow_internet = false, network_mode = "public" }'],
  ["environment/docker-compose.yml", "Harbor does not read this one."],
])("finds nothing against %s: %j", async (path, text) => {
  expect(await obstacle({ [path]: text })).toBeUndefined();
});

it("judges a prebuilt image by the Dockerfile that it was built from", async () => {
  const files = { "task.toml": 'environment.docker_image = "acme/a"', [DOCKERFILE]: "FROM alpine" };
  expect(await obstacle(files)).toContain("starts from alpine");
});

it("does not run a container's test script on this machine", async () => {
  expect(await obstacle({}, "local")).toContain("needs a container");
  expect(await obstacle({ "tests/test.sh": 'ls "$BENCH_ROOT/logs"' }, "local")).toBeUndefined();
});

it("names a folder that holds no task", () => {
  expect(() => findTasks(scratch())).toThrow("holds no Harbor task");
});

it("skips each odd task by name, with its reason on one line", async () => {
  const server = 'environment.mcp_servers = [{ name = "web", url = "http://shop/mcp" }]';
  const odd: Record<string, [Record<string, string | null>, RegExp]> = {
    "bad-toml": [{ "task.toml": "a = = 1" }, /bad-toml\/task.toml, line 1/],
    "bad-limit": [{ "task.toml": 'agent.timeout_sec = "long"' }, /timeout_sec must be a number/],
    "bad-server": [{ "task.toml": 'environment.mcp_servers = [{ name = "a" }]' }, /needs a url/],
    "bad-settings": [{ "environment/kernel-config.json": "{" }, /kernel-config.json/],
    "bad-compose": [{ [COMPOSE]: "a: [" }, /not valid YAML/],
    headless: [{ "environment/kernel-config.json": '{"headless":true}' }, /headless/],
    clash: [{ "task.toml": server }, /MCP server named "web", as the toolset of a does/],
    shadowed: [{ "task.toml": 'environment.env.WEB_KEY = "test"' }, /sets the variable WEB_KEY/],
    greedy: [{ "task.toml": 'verifier.env.X = "${GH_TOKEN}"' }, /GH_TOKEN is never given/],
    "no-config": [{ "task.toml": null }, /task.toml: no such file/],
    "no-image": [{ [DOCKERFILE]: null }, /has no environment\/Dockerfile/],
    "no-tests": [{ "tests/test.sh": null }, /has no tests\/test.sh/],
    "no-words": [{ "instruction.md": null }, /instruction.md: no such file/],
    silent: [{ "instruction.md": "\n" }, /empty instruction.md/],
    linked: [{}, /tests\/outside, that leaves the task/],
  };
  const tasks = Object.entries(odd).map(([name, [files]]) => harborTask(name, files));
  const cwd = suiteProject("harbor-tasks", {
    ...Object.assign({}, ...tasks),
    ...harborTask("own-server", { "task.toml": server.replace("web", "shop") }),
    ...harborTask("quoted-limit", { "task.toml": 'agent.timeout_sec = "60"' }),
    "toolsets/none/toolset.ts": `export default {
        credentials: () => [{ name: "WEB_KEY", purpose: "the server" }],
        apply: (task) => task.addMcpServer({ name: "web", command: "x" }),
      };`,
  });
  symlinkSync(`${cwd}/arms`, `${cwd}/tasks/linked/tests/outside`);
  const { tasks: kept, skipped } = await select(testHost(cwd), "b", {});
  expect(kept).toMatchObject([{ id: "own-server" }, { id: "quoted-limit", timeLimitSeconds: 60 }]);
  for (const [name, [, reason]] of Object.entries(odd)) {
    expect(skipped.find(({ id }) => id === name)?.reason, name).toMatch(reason);
  }
  expect(skipped.filter(({ reason }) => reason.includes("\n"))).toEqual([]);
});

it("names the task that needs a variable which is not set", async () => {
  const files = harborTask("judged", { "task.toml": 'verifier.env.KEY = "${GRADER_KEY}"' });
  const host = testHost(suiteProject("harbor-tasks", files));
  const selection = await select(host, "b", { env: "docker" });
  await expect(createPlan(host, selection, previewPlan(selection))).rejects.toThrow(
    'GRADER_KEY, for the task "judged"',
  );
});

it("prepares a task whatever its folder is called", async () => {
  const names = ["a@2", "a 2", "a-2", "_draft", "表单", "constructor", "x".repeat(200)];
  const cwd = suiteProject("harbor-tasks", Object.assign({}, ...names.map((n) => harborTask(n))));
  const { exitCode, stderr, read } = await prepared(cwd);
  expect(exitCode, stderr).toBe(0);
  const ids = [...findTasks(`${cwd}/tasks`).keys()];
  expect(ids).toHaveLength(names.length);
  expect(ids).toContain("a-2");
  for (const id of ids) expect(read(id, "steps/run/instruction.md")).toContain("answer.txt");
});
