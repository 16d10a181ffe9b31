import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse } from "smol-toml";
import { beforeAll, describe, expect, test } from "vitest";
import { JUDGE_CREDENTIALS } from "../../../suites/clawbench/judge.js";
import { bench } from "../../support/cli.js";
import { aRecommendation } from "../../support/config-registry.js";
import { REPO, scratch } from "../../support/scratch.js";
import { siteConfig } from "../../support/site-config.js";

const RED_CROSS = "v2-1134-chapter-finder-redcross";
const WITH_EXTRAS = "v2-047-daily-life-personal-care-taskrabbit";

async function prepare(arm: string, tasks: string, env: Record<string, string> = {}) {
  const out = scratch();
  const flags = ["--arms", arm, "--tasks", tasks, "--out", out];
  const { exitCode, stderr } = await bench(["prepare", "kernel-mcp-clawbench", ...flags], { env });
  return { exitCode, stderr, dir: join(out, arm) };
}

function filesIn(dir: string) {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true });
  const paths = entries.filter((e) => e.isFile()).map((e) => join(e.parentPath, e.name));
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path, "utf8")]));
}

describe("bench prepare, with no credentials", () => {
  let dir: string;
  let files: Record<string, string>;
  beforeAll(async () => {
    const result = await prepare("codex-kernel-mcp", `${RED_CROSS},${WITH_EXTRAS}`);
    expect(result.exitCode, result.stderr).toBe(0);
    dir = result.dir;
    files = filesIn(join(dir, RED_CROSS));
  });

  test("writes ClawBench's task, and leaves the tools to the toolset", () => {
    const instruction = files["steps/run/instruction.md"];
    expect(instruction).toMatch(/^Find the nearest Red Cross chapter/);
    expect(instruction).toContain("execute_playwright_code");
    expect(instruction).not.toMatch(/9223|noVNC/);
    expect(JSON.parse(files["environment/kernel-config.json"])).toEqual({ stealth: true });
    expect(parse(files["task.toml"])).toMatchObject({
      metadata: { site: "redcross.org" },
      agent: { timeout_sec: 1800 },
      environment: { workdir: "/", mcp_servers: [{ name: "kernel" }] },
    });
  });

  test("lets a failed copy of the persona end set-up", () => {
    expect(files["steps/run/workdir/setup.sh"]).toMatch(/^set -e.*^clawbench-share \/my-info$/ms);
  });

  test("gives the judge's key to the verifier alone", () => {
    const { verifier, ...rest } = parse(files["task.toml"]);
    expect(verifier).toHaveProperty("env.CLAWBENCH_JUDGE_API_KEY", "${CLAWBENCH_JUDGE_API_KEY}");
    expect(JSON.stringify(rest)).not.toContain("CLAWBENCH_JUDGE");
  });

  test("leaves out the package's .env and all that could call PurelyMail or make a browser", () => {
    const risky = Object.entries(files).filter(
      ([path, text]) =>
        path.endsWith(".env") || /PURELY_?MAIL_API|purelymail\.com\/api|KernelRuntime/.test(text),
    );
    expect(risky.map(([path]) => path)).toEqual([]);
  });

  test("says which of the judge's settings are variables in a workflow", () => {
    const variables = JUDGE_CREDENTIALS.filter(({ purpose }) =>
      /repository variable/.test(purpose),
    );
    const workflow = readFileSync(join(REPO, ".github/workflows/_run.yml"), "utf8");
    expect(new Set(variables.map(({ name }) => name))).toEqual(
      new Set(workflow.match(/(?<=vars\.)CLAWBENCH_\w+/g)),
    );
  });

  test("keeps a task's own files out of the image", () => {
    const [one, other] = [RED_CROSS, WITH_EXTRAS].map((id) => join(dir, id, "environment"));
    expect(filesIn(other)).toEqual(filesIn(one));
    expect(Object.keys(filesIn(join(dir, WITH_EXTRAS, "steps")))).toContainEqual(
      expect.stringContaining("extra_info/address_info.json"),
    );
  });
});

test("an unknown task is an error, even beside a known one", async () => {
  const result = await prepare("codex-kernel-mcp", `${RED_CROSS},v2-9999`);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("v2-9999") });
});

test("the site-config arm gets the registry's settings and guidance", async () => {
  const recommendation = aRecommendation({ mode: "managed", create: { type: "isp" } });
  const { registry, model } = await siteConfig(
    { "redcross.org": { recommendation, guidance: "The finder is in the footer." } },
    { respond: () => ({ url: "https://redcross.org" }) },
  );
  const env = { ...registry.env, ...model.env };
  const { dir, exitCode, stderr } = await prepare("codex-kernel-mcp-site-config", RED_CROSS, env);
  expect(exitCode, stderr).toBe(0);

  const files = filesIn(join(dir, RED_CROSS));
  expect(JSON.parse(files["environment/kernel-config.json"]).proxy).toEqual({ id: "proxy_1" });
  expect(files["steps/run/instruction.md"]).toMatch(/Site guidance.*finder is in the footer/s);
  expect(model.asked[0].prompt).not.toContain("region-mappings");
});
