/** Harbor tasks that bring their own image, user and services, under real Docker. */
import { afterAll, expect, test } from "vitest";
import { DEFAULT_BASE_IMAGE as BASE } from "../../src/options/request.js";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { harborTask, LOOKING_ARM, verifying } from "../support/harbor-task.js";
import { suiteProject } from "../support/prepared.js";
import { runIn } from "../support/project.js";

const docker = await startEngine();
afterAll(docker.stop, 60_000);

const COPIES_ALL = `FROM ${BASE}
RUN rm /usr/local/bin/node && printf '#!/bin/sh\\necho v8.0.0\\n' >/usr/local/bin/node && chmod +x /usr/local/bin/node
WORKDIR /app
COPY . /app
`;

const COMPOSE = `services:
  main:
    depends_on: { stock: { condition: service_healthy } }
    volumes: ["stock:/stock"]
  stock:
    image: ${BASE}
    command: sh -c 'echo 7 >/stock/count && exec sleep infinity'
    volumes: ["stock:/stock"]
    healthcheck: { test: test -s /stock/count, interval: 1s, retries: 300 }
volumes: { stock: {} }
`;

test("a Compose task, a non-root task and one with its own Node see what Harbor gives them", async () => {
  const cwd = suiteProject("harbor-tasks", {
    ...LOOKING_ARM,
    ...harborTask("copies-all", {
      "environment/Dockerfile": COPIES_ALL,
      "environment/.dockerignore": "secret.txt\n",
      "environment/secret.txt": "",
      "environment/setup.sh": "the task's own",
      "tests/test.sh": verifying({
        "ls -A | LC_ALL=C sort | xargs": ".dockerignore Dockerfile setup.sh",
        "cat setup.sh .dockerignore": "the task's ownsecret.txt",
        "wc -l <Dockerfile": "4",
        "node --version": "v8.0.0",
        "cat /tmp/agent": "0 /app v8.0.0",
      }),
    }),
    ...harborTask("image-user", {
      "environment/Dockerfile": `FROM ${BASE}\nRUN useradd -m -u 1234 ada\nWORKDIR /srv\nUSER ada\n`,
      "tests/test.sh": verifying({
        "id -u": "1234",
        "ls -A": "",
        "stat -c %U .": "root",
        "cut -d' ' -f1,2 /tmp/agent": "1234 /srv",
      }),
    }),
    ...harborTask("agent-user", {
      "task.toml": `environment = { docker_image = "${BASE}", workdir = "/work" }
        steps = [{ name = "only", agent = { user = "nobody" } }]`,
      "environment/Dockerfile": null,
      "environment/given.txt": "",
      "steps/only/instruction.md": "Look.",
      "steps/only/workdir/setup.sh": 'echo "$0 $(id -un)" >/tmp/set-up',
      "tests/test.sh": verifying({
        "id -u": "0",
        "ls -A | xargs": "given.txt setup.sh",
        "cat /tmp/set-up": "/work/setup.sh nobody",
        "cut -d' ' -f1,2 /tmp/agent": "65534 /work",
      }),
    }),
    ...harborTask("composed", {
      "environment/Dockerfile": `FROM ${BASE}\nWORKDIR /app\n`,
      "environment/docker-compose.yaml": COMPOSE,
      "tests/test.sh": verifying({ "cat /stock/count": "7", "ls -A": "" }),
    }),
  });
  const flags = ["--env=docker", "--retries=0", "--max-browsers=2"];
  const { exitCode, stderr } = await bench(["run", "b", ...flags], { cwd, env: docker.env });
  expect(exitCode, stderr).toBe(0);
  const rewards = runIn(cwd).trials.map(({ task, record }) => [task, record?.rewards]);
  const passed = { reward: 1, mcp_used: 1 };
  expect(Object.fromEntries(rewards), stderr).toEqual({
    "agent-user": passed,
    composed: passed,
    "copies-all": passed,
    "image-user": passed,
  });
  expect(await docker.leftovers()).toEqual([]);
});
