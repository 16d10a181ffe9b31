/** Whatever goes wrong, no browser is left and none is doubled. */
import { readdirSync } from "node:fs";
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { sweepBrowsers } from "../../src/environments/browsers/kernel/sweep.js";
import { loadRun } from "../../src/records/store.js";
import { bench } from "../support/cli.js";
import { startPython } from "../support/kernel/python.js";
import { type Fault, serveKernel } from "../support/kernel/server.js";
import { scratch, testHost } from "../support/scratch.js";

const kernel = await serveKernel();
afterEach(() => kernel.reset());
afterAll(() => kernel.close());

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 120_000, interval: 50 });

function python() {
  const process = startPython(kernel.env);
  onTestFinished(() => process.kill());
  return process;
}

test("200 lifecycles among 429s, 500s and dropped replies", async () => {
  // Faults follow from a browser's number and its calls so far, so every run meets the same ones.
  const creates: Fault[][] = [
    [],
    ["drop"],
    [500],
    [],
    [500, "drop"],
    [],
    ["drop"],
    [503, 500],
    [],
    [],
  ];
  const lookUps: Fault[][] = [[], [500], [500, 500, 500]];
  const deletes: Fault[][] = [[], [500], ["drop"], [], [429], [502, "drop"], []];
  const scripts = Array.from({ length: 200 }, (_, n) => ({
    "POST browsers": [...(n % 40 === 9 ? [429] : []), ...creates[n % creates.length]!],
    "GET browser": [...lookUps[n % lookUps.length]!],
    "DELETE browser": [...deletes[n % deletes.length]!],
  })) as Record<string, Fault[]>[];
  kernel.settings.limit = 22;
  kernel.settings.fault = (call, { json, url }) => {
    const key = url.pathname.split("/")[2];
    const name = json?.name ?? kernel.browsers.find(({ id }) => id === key)?.settings.name ?? key;
    return scripts[Number.parseInt(name)]![call]!.shift();
  };
  const held = await python().run(`
    slots = asyncio.Semaphore(25)
    async def lifecycle(number):
        async with slots:
            one = make({"name": str(number)})
            await one.acquire()
            await asyncio.sleep(0.05)
            await one.stop(delete=True)
            return sidecar(one)["secrets"][0]
    return await asyncio.gather(*map(lifecycle, range(200)))`);
  expect(scripts.flatMap((it) => [it["POST browsers"], it["DELETE browser"]]).flat()).toEqual([]);
  expect(kernel.active()).toEqual([]);
  expect(kernel.browsers.map(({ id }) => id).sort()).toEqual(held.sort());
});

test("a shard that ends first leaves its sibling's browsers alone", async () => {
  const acquire = (shard: string) =>
    python().run(`await asyncio.gather(*(make(shard="${shard}").acquire() for _ in range(3)))`);
  await Promise.all([acquire("1-1-1"), acquire("1-2-1")]);
  const host = testHost(undefined, kernel.env);
  expect(await sweepBrowsers(host, { runId: "run-1", shard: "1-1-1" })).toBe(3);
  expect(kernel.active().map(({ settings }) => settings.tags!.bench_shard)).toEqual(
    Array(3).fill("1-2-1"),
  );
});

test.runIf(process.getuid?.() === 0)(
  "a VM deletes its own browser once its runner is dead, and not during a long command",
  async () => {
    const runner = python();
    const output = await runner.run(`
      env = await started(watchdog_seconds=10)
      return (await env.exec("sleep 22; echo done")).stdout`);
    expect(output).toBe("done\n");
    expect(kernel.active()).toHaveLength(1);
    await runner.kill();
    await until(() => kernel.active().length === 0);
  },
);

test.runIf(process.getuid?.() === 0)(
  "bench doctor --live names the step that failed, and deletes its browser",
  async () => {
    const { exitCode, stdout } = await bench(["doctor", "--live"], { env: kernel.env });
    expect(exitCode).toBe(2);
    expect(stdout).toMatch(/Create a browser[^]*Delete the browser[^]*Start Docker.*failed/);
    expect(kernel.browsers).toMatchObject([{ deleted: true }]);
  },
);

describe("bench run --env kernel", () => {
  const ARGS = ["run", "demo", "--env=kernel", "--concurrency=1", "--creates-per-minute=600"];
  const start = (env = {}) => {
    const cwd = scratch();
    const child = bench(ARGS, { cwd, env: { ...kernel.env, BENCH_RETRY_SECONDS: "0.1", ...env } });
    const runId = () => readdirSync(`${cwd}/runs`)[0]!;
    const errors = () =>
      loadRun(`${cwd}/runs/${runId()}`).trials.flatMap(({ record }) => record?.error?.kind ?? []);
    return { cwd, child, runId, errors };
  };

  /** Both trials have their browser, and wait on a VM that never answers. */
  async function startStuck() {
    const stuck = new Set<string>();
    kernel.settings.fault = (call, { url }) => {
      if (!call.includes("process/")) return undefined;
      stuck.add(url.pathname);
      return "hang";
    };
    const run = start();
    await until(() => stuck.size === 2);
    return run;
  }

  test("with a dead key stops before any browser", async () => {
    const { exitCode, stderr } = await start({ KERNEL_API_KEY: "sk_dead-key-0123456789" }).child;
    expect(exitCode).toBe(2);
    expect(stderr).toContain("Kernel refused KERNEL_API_KEY");
    expect(kernel.requests.map(({ url }) => url.pathname)).toEqual(["/auth/context"]);
  });

  test("stops early when the key dies after the preflight", async () => {
    kernel.settings.fault = (call) => (call === "POST browsers" ? 401 : undefined);
    const run = start();
    const { exitCode, stderr } = await run.child;
    expect(exitCode).toBe(3);
    expect(stderr).toMatch(/Stopped after \d auth errors/);
    expect(new Set(run.errors())).toEqual(new Set(["auth"]));
    expect(run.errors().length).toBeLessThan(16);
  });

  test("releases its browsers on SIGTERM, without needing the sweep", async () => {
    const run = await startStuck();
    kernel.settings.fault = (call) => (call === "GET browsers" ? { json: [] } : undefined);
    run.child.kill("SIGTERM");
    expect((await run.child).exitCode).toBe(3);
    expect(kernel.browsers).toMatchObject([{ deleted: true }, { deleted: true }]);
    expect(run.errors()).toEqual(["cancelled", "cancelled"]);
  });

  test("releases its browsers on SIGKILL, and bench sweep takes any others", async () => {
    const run = await startStuck();
    run.child.kill("SIGKILL");
    await until(() => kernel.active().length === 0);
    kernel.add({ tags: { bench_run: run.runId() } });
    const swept = await bench(["sweep", "--run", run.runId()], { cwd: run.cwd, env: kernel.env });
    expect(swept).toMatchObject({
      exitCode: 0,
      stderr: "",
      stdout: expect.stringMatching(/1 browser of/),
    });
  });
});
