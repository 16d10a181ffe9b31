import { existsSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { prepared, suiteProject } from "../support/prepared.js";
import { harborTask as task, PLAIN } from "../support/harbor-task.js";

describe("a prepared task", () => {
  let out: Awaited<ReturnType<typeof prepared>>;
  beforeAll(async () => {
    const cwd = suiteProject("harbor-tasks", {
      ...task("built", {
        "task.toml": `metadata = { site = "shop.example", difficulty = "easy" }
          agent = { timeout_sec = 45.0 }
          verifier = { timeout_sec = 30.0, env = { KEY = "\${GRADER_KEY}" } }
          environment = { cpus = 2, env = { MODE = "fast", LEVEL = "\${LEVEL:-3}" } }`,
        "environment/data/rows.csv": "a,b",
        "environment/.dockerignore": "*\n!data",
        "environment/kernel-config.json": '{"stealth": true}',
        "solution/solve.sh": "echo solved",
      }),
      ...task("stepped", {
        "task.toml": `environment = { docker_image = "team/image:1" }
          verifier = { env = { A = "1", B = "1" } }
          [[steps]]
          name = "only"
          agent = { timeout_sec = 20 }
          verifier = { env = { B = "2" } }`,
        "tests/lib/shared.py": "shared",
        "steps/only/instruction.md": "Do the step.",
        "steps/only/tests/test.sh": "the step's test",
        "steps/only/tests/lib/own.py": "own",
        "steps/only/workdir/setup.sh": "the step's set-up",
      }),
      ...task("windows", { "task.toml": 'environment = { os = "windows" }' }),
    });
    out = await prepared(cwd);
    expect(out.exitCode, out.stderr).toBe(0);
  });

  it("keeps its instruction, Dockerfile, build context, limits and variables", () => {
    expect(out.read("built", "steps/run/instruction.md")).toBe(`${PLAIN["instruction.md"]}\n`);
    expect(out.read("built", "environment/Dockerfile")).toMatch(
      /^FROM python:3.12-slim\nCOPY data/,
    );
    expect(out.read("built", "environment/data/rows.csv")).toBe("a,b");
    expect(out.read("built", "environment/.dockerignore")).toMatch(/^\*\n!data\n!bin\n/);
    expect(JSON.parse(out.read("built", "environment/kernel-config.json")).stealth).toBe(true);
    expect(existsSync(`${out.dir}/built/solution`)).toBe(false);
    expect(out.config("built")).toMatchObject({
      metadata: { site: "shop.example", difficulty: "easy" },
      agent: { timeout_sec: 45 },
      environment: { cpus: 2, env: { MODE: "fast", LEVEL: "${LEVEL:-3}" } },
    });
    expect(out.config("built").verifier).toEqual({
      timeout_sec: 30,
      env: { KEY: "${GRADER_KEY}" },
    });
  });

  it("builds on a prebuilt image, and lays its one step over the task", () => {
    expect(out.read("stepped", "environment/Dockerfile")).toMatch(/^FROM team\/image:1\n/);
    expect(out.config("stepped").environment).not.toHaveProperty("docker_image");
    expect(out.config("stepped")).toMatchObject({
      agent: { timeout_sec: 20 },
      verifier: { env: { A: "1", B: "2" } },
    });
    const files = [
      "instruction.md",
      "tests/task-test.sh",
      "tests/lib/shared.py",
      "tests/lib/own.py",
    ];
    expect(files.map((path) => out.read("stepped", `steps/run/${path}`).trim())).toEqual([
      "Do the step.",
      "the step's test",
      "shared",
      "own",
    ]);
  });

  it("is left out with its reason when it cannot be carried over", () => {
    expect(out.stderr).toMatch(/windows.*needs Windows/);
    expect(existsSync(`${out.dir}/windows`)).toBe(false);
  });
});

it("never hands a task the workflow's token, under any name", async () => {
  const files = task("greedy", { "task.toml": 'environment.env = { X = "${GITHUB_TOKEN}" }' });
  const { exitCode, stderr } = await prepared(suiteProject("harbor-tasks", files));
  expect(stderr).toContain("GITHUB_TOKEN is never given to a trial");
  expect(exitCode).toBe(2);
});
