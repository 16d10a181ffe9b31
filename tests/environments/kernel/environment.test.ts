import { chmodSync } from "node:fs";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { BROWSERS, environmentOf } from "../../../src/environments/index.js";
import type { RunRequest } from "../../../src/formats/request.js";
import { previewBenchmark } from "../../../src/operations/plan.js";
import type { Host } from "../../../src/util/host.js";
import { imageName } from "../../../src/environments/images.js";
import { bench } from "../../support/cli.js";
import { firstCalls, serveKernel } from "../../support/kernel/server.js";
import { refusal } from "../../support/kernel/vm-routes.js";
import { scratch, testHost } from "../../support/scratch.js";

const IN_VM = { environment: "kernel", browser: "kernel" } as const;
const kernel = await serveKernel();
afterEach(() => kernel.reset());
afterAll(() => kernel.close());
const host = (env = {}) => testHost(undefined, { ...kernel.env, ...env });

describe("preflight", () => {
  const preflight = (host: Host, browsers: number) =>
    BROWSERS.kernel.preflight!(host, browsers, environmentOf(IN_VM));
  const org = { max_concurrent_sessions: 10, default_project_max_concurrent_sessions: 8 };

  test("refuses a dead key, and one for a whole organization", async () => {
    await expect(preflight(host({ KERNEL_API_KEY: "dead" }), 1)).rejects.toThrow(/refused KERNEL/);
    kernel.settings.project = null;
    await expect(preflight(host(), 1)).rejects.toThrow(/not scoped to one project/);
  });

  test("does not call a key bad that is only forbidden something", async () => {
    kernel.settings.fault = () => refusal(403, "insufficient_scope", "Not in the policy");
    await expect(preflight(host(), 1)).rejects.toThrow(/Not in the policy\nA spending cap.*policy/);
  });

  test("refuses a video on a plan that has none", async () => {
    const features = { browser_replays: { enabled: false } };
    kernel.settings.account = { "/org/entitlements": { features } };
    await preflight(host(), 1);
    const filmed = { ...environmentOf(IN_VM), arms: [{ video: true as const }] };
    await expect(BROWSERS.kernel.preflight!(host(), 1, filmed)).rejects.toThrow(/no replays/);
  });

  test.each([
    [10, { "/org/limits": org }],
    [8, { "/org/limits": org, "/org/projects/proj_1/limits": {} }],
    [4, { "/org/limits": org, "/org/projects/proj_1/limits": { max_concurrent_sessions: 4 } }],
    [5, { "/org/entitlements": { limits: { max_concurrent_browsers: 5 } } }],
  ])("fits %i browsers in %j", async (limit, account) => {
    kernel.settings.account = account;
    expect((await preflight(host(), limit)).join()).toContain(`${limit} of the ${limit}`);
    await expect(preflight(host(), limit + 1)).rejects.toThrow(`--max-browsers ${limit}`);
  });

  test("says so when no limit can be read", async () => {
    expect((await preflight(host(), 500)).join()).toMatch(/does not show this key its limit/);
  });

  test("warns when other work fills the account", async () => {
    kernel.settings.account = { "/org/limits": { ...org, concurrent_sessions_available: 1 } };
    const user = host();
    await preflight(user, 2);
    expect(user.lines.join()).toMatch(/room for 1 more/);
  });

  test("refuses a plan that cannot move files", async () => {
    kernel.settings.account = {
      "/org/entitlements": { features: { file_io: { enabled: false } } },
    };
    await expect(preflight(host(), 1)).rejects.toThrow(/no file I\/O/);
  });
});

describe("sweep", () => {
  const { sweep } = environmentOf(IN_VM);
  const add = (count: number, bench_run: string, bench_shard = "1-1-1") =>
    Array.from({ length: count }, () => kernel.add({ tags: { bench_run, bench_shard } }));

  test("of a shard leaves its sibling's browsers alone, over all pages", async () => {
    add(230, "run-1");
    const sibling = add(3, "run-1", "1-2-1");
    const others = [...add(2, "run-10"), kernel.add({})];
    kernel.settings.fault = firstCalls("DELETE browser", 500);
    expect(await sweep(host(), { runId: "run-1", shard: "1-1-1" })).toBe(230);
    expect(kernel.active()).toEqual([...sibling, ...others]);
    expect(await sweep(host(), { runId: "run-1" })).toBe(3);
    expect(kernel.active()).toEqual(others);
  });

  test("does not trust a list that ignores the tags", async () => {
    const { id } = kernel.add({});
    kernel.settings.fault = firstCalls("GET browsers", { json: [{ session_id: id }] });
    expect(await sweep(host(), { runId: "run-1" })).toBe(0);
  });

  test("deletes the rest before it reports a failure", async () => {
    add(3, "run-1");
    kernel.settings.fault = firstCalls("DELETE browser", 400);
    await expect(sweep(host(), { runId: "run-1" })).rejects.toThrow(/Cannot delete 1 of/);
    expect(kernel.active()).toHaveLength(1);
  });

  test("is a command, which needs no files of the run", async () => {
    add(2, "run-1");
    const others = add(1, "run-2");
    const result = await bench(["sweep", "--run", "run-1"], { env: kernel.env });
    expect(result).toMatchObject({ exitCode: 0, stdout: "Deleted 2 browsers of run run-1." });
    expect(kernel.active()).toEqual(others);
  });
});

describe("browser settings", () => {
  const check = (config: Record<string, unknown>) => () =>
    environmentOf(IN_VM).checkSettings(config, "arms/a.toml");

  test("may hold a parameter that we do not know", () => {
    expect(check({ stealth: true, invocation_id: "x", audio: {} })).not.toThrow();
  });

  test.each([
    [{ stelth: true }, 'stelth is not a Kernel setting. Did you mean "stealth"?'],
    [{ stealth: "yes" }, "stealth must be true or false"],
    [{ headless: true }, "headless cannot be true"],
    [{ memory: "4GiB" }, 'memory cannot be "4GiB"'],
    [{ proxy: { name: "a" }, proxy_id: "b" }, "proxy_id cannot be set beside proxy"],
  ])("%j is refused", (config, message) => {
    expect(check(config)).toThrow(`arms/a.toml: browser.config.${message}`);
  });
});

describe("planning", () => {
  const warnings = async (browser: string, options: RunRequest) => {
    const user = testHost(
      scratch({
        "arms/a.toml": `extends = "demo-wide"\n[browser]\n${browser}`,
      }),
    );
    await previewBenchmark(user, "demo", { arms: ["a"], env: "kernel", attempts: 1, ...options });
    return user.lines.join("\n");
  };

  test("warns of many pulls from Docker Hub, and of no others", async () => {
    expect(await warnings("", { attempts: 11 })).toMatch(/Docker Hub.*--registry/);
    const quiet: RunRequest[] = [
      { attempts: 1 },
      { registry: "ghcr.io/acme/tasks" },
      { baseImage: "mirror.example/node:22" },
      { env: "docker" },
    ];
    for (const options of quiet) expect(await warnings("", { attempts: 11, ...options })).toBe("");
  });

  test("warns of a timeout that a trial may outlast", async () => {
    expect(await warnings("config.timeout_seconds = 60", {})).toMatch(/a.toml.*browser in use/);
    expect(await warnings("config.timeout_seconds = 7200", {})).toBe("");
  });

  test("says where a video cannot be had", async () => {
    expect(await warnings("video = true", {})).toBe("");
    expect(await warnings("video = true", { env: "local" })).toMatch(/video has no effect/);
    const arms = [{ file: "a.toml", video: true as const, browser: { headless: true } }];
    const run = { arms, images: { base: "base", registry: null }, trials: 1, longestSeconds: 60 };
    expect(() => BROWSERS.kernel.review!(run)).toThrow("a.toml: browser.video needs a headful");
  });
});

describe("an image's name", () => {
  const files = { "environment/Dockerfile": "FROM a", "environment/bin/tool": "x" };
  const name = (dir: string) => imageName("ghcr.io/acme/tasks", dir);

  test("ignores what is not in the image", () => {
    const other = { ...files, "environment/kernel-config.json": "{}", "task.toml": "" };
    expect(name(scratch(other))).toBe(name(scratch(files)));
  });

  test("follows content, paths and modes", () => {
    const executable = scratch(files);
    chmodSync(`${executable}/environment/bin/tool`, 0o755);
    const changed = [{}, { "environment/bin/tool": "y" }, { "environment/bin/other": "" }];
    const dirs = [executable, ...changed.map((change) => scratch({ ...files, ...change }))];
    expect(new Set(dirs.map(name)).size).toBe(4);
  });

  test.each(["https://ghcr.io/a/b", "ghcr.io/Acme/b", "ghcr.io/a/b:1", "ghcr.io"])(
    "is never in %s",
    (registry) => {
      expect(() => imageName(registry, scratch(files))).toThrow(/--registry cannot be/);
    },
  );
});
