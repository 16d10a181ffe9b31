import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { jsonSchemas } from "../../scripts/schemas.js";
import { choose } from "../../src/operations/init/choices.js";
import { initProject } from "../../src/operations/init/index.js";
import { templates } from "../../src/operations/init/templates.js";
import { select } from "../../src/plan/select.js";
import { bench } from "../support/cli.js";
import { REPO, scratch, testHost } from "../support/scratch.js";

const TEMPLATES = templates(choose("/", {}, {}));
const read = (dir: string, path: string) => readFileSync(`${dir}/${path}`, "utf8");

it("writes a benchmark that plans and prepares as it stands", async () => {
  const cwd = scratch();
  expect((await bench(["init"], { cwd })).stdout).toContain("bench plan my-benchmark");
  const plan = await bench(["plan", "my-benchmark", "--json"], { cwd });
  expect(JSON.parse(plan.stdout)).toMatchObject({
    trials: 12,
    arms: ["playwright-baseline", "my-server"],
  });
  const prepare = await bench(["prepare", "my-benchmark", "--out", "out"], { cwd });
  expect(prepare.exitCode, prepare.stderr).toBe(0);
  const step = (arm: string, path: string) =>
    read(cwd, `out/${arm}/copies-in-stock/steps/run/${path}`);
  expect(step("my-server", "instruction.md")).toBe(step("playwright-baseline", "instruction.md"));
  expect(JSON.parse(step("my-server", "tests/expect.json")).expect.answer).toEqual(["22"]);
});

it.each([
  ["codex", "docker", ["OPENAI_API_KEY"]],
  ["claude-code", "local", ["ANTHROPIC_API_KEY"]],
  ["codex", "kernel", ["KERNEL_API_KEY", "OPENAI_API_KEY"]],
])("--agent %s --env %s asks for %s alone, with one prompt", async (agent, env, keys) => {
  const cwd = scratch();
  const { stdout } = await bench(["init", `--agent=${agent}`, `--env=${env}`], { cwd });
  expect(stdout.match(/\w+_API_KEY/g)).toEqual(keys);
  expect(stdout.includes("bench run my-benchmark --allow-local-agents")).toBe(env === "local");
  const job = parse(read(cwd, ".github/workflows/benchmark.yml")).jobs.benchmark;
  expect(Object.keys(job.secrets)).toEqual(keys);
  expect(job.with["allow-local-agents"]).toBe(env === "local" ? true : undefined);

  const selection = await select(testHost(cwd), "my-benchmark", {});
  expect(selection).toMatchObject({ environment: env, arms: [{ agent }, { agent }] });
  await bench(["prepare", "my-benchmark", "--out", "out"], { cwd });
  const prompt = (arm: string) => read(cwd, `out/${arm}/copies-in-stock/steps/run/instruction.md`);
  expect(prompt("my-server")).toBe(prompt("playwright-baseline"));
});

it.each([
  [{}, "OPENAI_API_KEY", "openai/"],
  [{ ANTHROPIC_API_KEY: "dummy" }, "ANTHROPIC_API_KEY", "anthropic/"],
])("--agent basic with %j needs %s, and no Docker or flag", async (env, key, provider) => {
  const cwd = scratch();
  const { text: said } = initProject(cwd, { agent: "basic" }, env);
  const all = said + read(cwd, ".github/workflows/benchmark.yml");
  expect(new Set(all.match(/\w+_API_KEY/g))).toEqual(new Set([key]));
  expect(all).not.toMatch(/docker|allow-local/i);
  const arm = {
    agent: "basic",
    model: expect.stringContaining(provider),
    toolset: "playwright-mcp",
  };
  expect(await select(testHost(cwd), "my-benchmark", {})).toMatchObject({
    environment: "local",
    arms: [arm, { ...arm, instruction: expect.any(String) }],
  });
});

it("refuses an unknown choice before it writes anything", () => {
  const dir = scratch();
  expect(() => initProject(dir, { agent: "claude-cod" })).toThrow(/--agent.*"claude-code"/);
  expect(() => initProject(dir, { env: "dokcer" })).toThrow(/--env.*"docker"/);
  expect(readdirSync(dir)).toEqual([]);
});

it("prints what it wrote and kept as JSON", async () => {
  const cwd = scratch({ "arms/my-server.toml": "mine" });
  expect(JSON.parse((await bench(["init", "--json"], { cwd })).stdout)).toEqual({
    benchmark: "my-benchmark",
    wrote: Object.keys(TEMPLATES).filter((path) => path !== "arms/my-server.toml"),
    kept: ["arms/my-server.toml"],
    differing: ["arms/my-server.toml"],
    secrets: ["KERNEL_API_KEY", "ANTHROPIC_API_KEY"],
  });
});

it("says which files its flags could not change", () => {
  const dir = scratch();
  initProject(dir);
  expect(initProject(dir, { env: "kernel" }).text).not.toContain("These are not");
  expect(initProject(dir, { agent: "codex" }).text).toMatch(
    /These are not .*: arms\/playwright-base/,
  );
});

it("writes a ten-line workflow that passes secrets by name", () => {
  const text = TEMPLATES[".github/workflows/benchmark.yml"];
  expect(text.trimEnd().split("\n")).toHaveLength(10);
  expect(parse(text).jobs.benchmark).toEqual({
    uses: "kernel/benchmarks/.github/workflows/_run.yml@v1",
    with: { benchmark: "my-benchmark" },
    secrets: {
      KERNEL_API_KEY: "${{ secrets.KERNEL_API_KEY }}",
      ANTHROPIC_API_KEY: "${{ secrets.ANTHROPIC_API_KEY }}",
    },
  });
});

it("keeps what is there, and adds to .gitignore once", () => {
  const dir = scratch({ "arms/my-server.toml": "mine", ".gitignore": "runs/\r\nnode_modules" });
  expect(initProject(dir).text).toMatch(/Kept +arms\/my-server.toml/);
  expect(initProject(dir).text).not.toMatch(/Wrote|Added/);
  expect(read(dir, "arms/my-server.toml")).toBe("mine");
  expect(read(dir, ".gitignore")).toBe("runs/\r\nnode_modules\r\n/jobs/\r\n");
});

it.each([
  ["github:kernel/benchmarks#v1", "fund=false", "fund=false\nallow-git=root\n"],
  ["github:kernel/benchmarks#v1", "allow-git = none\n", "allow-git = none\n"],
  ["file:../benchmarks", "fund=false", "fund=false"],
])("installed as %s, turns the .npmrc %j into %j", (spec, before, after) => {
  const manifest = JSON.stringify({ devDependencies: { "kernel-benchmarks": spec } });
  const dir = scratch({ "package.json": manifest, ".npmrc": before });
  expect(initProject(dir).text.includes("Added to .npmrc")).toBe(after !== before);
  initProject(dir);
  expect(read(dir, ".npmrc")).toBe(after);
});

it("starts the gate again when a failure is accepted by its label", () => {
  const { on, jobs } = parse(TEMPLATES[".github/workflows/benchmark-gate.yml"]);
  expect(on.pull_request.types).toContain("labeled");
  expect(jobs.gate.if).toContain("github.event.label.name == 'benchmark-accepted'");
});

it("names a file that stands where a folder must go", () => {
  expect(() => initProject(scratch({ tasks: "" }))).toThrow(/Cannot set up .*\/tasks/);
});

it("points each TOML file at a schema that is up to date", () => {
  const schemas = jsonSchemas();
  for (const [path, text] of Object.entries(TEMPLATES)) {
    if (!path.endsWith(".toml")) continue;
    const name = basename(/^#:schema (\S+)/.exec(text)![1]);
    const fix = "run `npx tsx scripts/schemas.ts`";
    expect(JSON.parse(read(REPO, `schemas/${name}`)), fix).toEqual(schemas[name]);
  }
});
