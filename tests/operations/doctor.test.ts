import { expect, it } from "vitest";
import { runDoctor } from "../../src/operations/doctor.js";
import { initProject } from "../../src/operations/init/index.js";
import { planRun } from "../../src/driver/start.js";
import type { RunRequest } from "../../src/formats/request.js";
import { select } from "../../src/plan/select.js";
import { scratch, testHost } from "../support/scratch.js";

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** A `docker` that answers as its script says, ahead of any real one. */
const dockerThat = (script: string) => ({
  PATH: `${scratch({ docker: `#!/bin/sh\n${script}\n` })}:${process.env.PATH}`,
});
const WORKS = `case $1 in version) echo linux ;; network) printf 'bridge\\nhost\\nmodels\\n' ;; esac`;

const CASES: [string, RunRequest, Record<string, string>, RegExp][] = [
  ["a real agent with no sandbox", { env: "local" }, {}, /--allow-local-agents\.$/],
  ["no Kernel key", {}, {}, /KERNEL_API_KEY[^]*--env docker --browser chromium/],
  ["no Docker", { env: "docker" }, { PATH: scratch() }, /^Docker is not installed: [^\n]+$/],
  ["a stopped Docker", { env: "docker" }, dockerThat("exit 1"), /^Docker is not running[^\n]+$/],
  [
    "a Docker of another user",
    { env: "docker" },
    dockerThat("echo 'permission denied while trying to connect' >&2; exit 1"),
    /^This user may not use Docker[^\n]+$/,
  ],
  [
    "no Compose",
    { env: "docker" },
    dockerThat(`[ $1 != compose ] && ${WORKS}`),
    /^Docker lacks Compose[^\n]+$/,
  ],
  [
    "a misspelt network",
    { env: "docker" },
    { ...dockerThat(WORKS), BENCH_DOCKER_NETWORK: "model" },
    /cannot be "model"\. Did you mean "models"/,
  ],
  [
    "a model on localhost",
    { env: "docker" },
    { ...dockerThat(WORKS), OPENAI_BASE_URL: "http://localhost:11434/v1" },
    /^OPENAI_BASE_URL is on this machine \(localhost:11434\).*host\.docker\.internal/,
  ],
  ["a registry with a tag", { registry: "ghcr.io/a/b:1" }, {}, /^--registry cannot be/],
  [
    "a registry and a stopped Docker",
    { registry: "ghcr.io/a/b" },
    dockerThat("exit 1"),
    /^--registry builds images on this machine\. Docker is not running/,
  ],
];

it.each(CASES)("says what a run says about %s", async (_name, options, env, wanted) => {
  const cwd = scratch();
  initProject(cwd, { agent: "codex" });
  const host = testHost(cwd, env);
  const selection = await select(host, "my-benchmark", options);
  const refusal = await planRun(host, selection).then(
    () => "It would run.",
    (error: Error) => error.message,
  );
  expect(refusal).toMatch(wanted);

  const lines: string[] = [];
  const healthy = await runDoctor(host, { benchmark: "my-benchmark" }, options, (line) => {
    lines.push(line);
  });
  expect(healthy).toBe(false);
  expect(oneLine(lines.join("\n"))).toContain(oneLine(refusal));
});

it("offers Docker when there is no Kernel key and no benchmark", async () => {
  const lines: string[] = [];
  const host = testHost(undefined, dockerThat(WORKS));
  expect(await runDoctor(host, {}, {}, (line) => void lines.push(line))).toBe(true);
  expect(lines.join("\n")).toMatch(/ok +Docker[^]*note Kernel[^]*--env docker/);
});
