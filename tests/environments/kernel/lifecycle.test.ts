/** Our Python environment, under real Harbor and Kernel's real SDK, against the stand-in. */
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { browserSidecarSchema } from "../../../src/formats/sidecar.js";
import { usdPerSecond } from "../../../src/environments/browsers/kernel/settings.js";
import { startPython } from "../../support/kernel/python.js";
import { firstCalls, serveKernel } from "../../support/kernel/server.js";
import { refusal } from "../../support/kernel/vm-routes.js";

const kernel = await serveKernel();
const python = startPython(kernel.env);
afterEach(() => kernel.reset());
afterAll(() => Promise.all([python.kill(), kernel.close()]));

const creates = () =>
  kernel.requests.filter((it) => `${it.method} ${it.url.pathname}` === "POST /browsers");
const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });

describe("settings", () => {
  test("pass any parameter through, always headful and with our tags", async () => {
    await python.run(`
      tags = {"team": "web", "bench_run": "other"}
      config = {"headless": True, "profile": {"name": "p"}, "newer": 1, "name": "x", "tags": tags}
      await make(config, allowance_seconds=3000).acquire()`);
    expect(kernel.browsers[0]!.settings).toEqual({
      headless: false,
      profile: { name: "p" },
      newer: 1,
      name: expect.stringMatching(/^x-\w{16}$/),
      timeout_seconds: 3000,
      tags: { team: "web", bench_run: "run-1", bench_shard: "1-1-1" },
    });
  });

  test.each([{}, { memory: "16GiB" }, { gpu: true }])(
    "%j costs what the plan estimates",
    async (config) => {
      const [before, after] = await python.run(`
      env = make(json.loads('${JSON.stringify(config)}'), container=True)
      await env.acquire()
      before = sidecar(env)
      await env.release()
      return before, sidecar(env)`);
      const { id, jwt } = kernel.browsers[0]!;
      expect(browserSidecarSchema.parse(before)).toMatchObject({ seconds: null, costUsd: null });
      expect(before.secrets).toEqual(expect.arrayContaining([id, jwt]));
      expect(after.costUsd / after.seconds).toBeCloseTo(usdPerSecond(config), 12);
      expect(after.lost).toBe(false);
    },
  );

  test("that are no object are refused by file name", async () => {
    await expect(python.run("make([1])")).rejects.toThrow(/kernel-config.json: must be an object/);
  });
});

describe("create", () => {
  test("takes up the browser whose reply was dropped", async () => {
    kernel.settings.fault = firstCalls("POST browsers", "drop");
    await python.run("env = make(); await env.acquire()");
    expect(creates()).toHaveLength(1);
    await python.run("await env.release()");
    expect(kernel.browsers).toMatchObject([{ deleted: true }]);
  });

  test("waits for a full account without failing", async () => {
    kernel.settings.limit = 1;
    const other = kernel.add({});
    const acquired = python.run("await make().acquire()");
    await until(() => creates().length >= 2);
    await kernel.remove(other);
    await acquired;
    expect(kernel.active()).toHaveLength(1);
  });

  test.each([
    ["auth", refusal(401, "unauthorized"), /refused KERNEL_API_KEY/],
    ["quota", refusal(403, "insufficient_plan"), /plan or credit/],
    ["auth", refusal(403, "insufficient_scope", "No create"), /: No create\n.*cap.*policy/],
    ["quota", refusal(429, "org_limit_exceeded"), /--max-browsers/],
    ["environment", refusal(400, "bad_request", "no such profile"), /settings.*no such profile/],
  ])("fails as %s on %j", async (kind, reply, message) => {
    kernel.settings.fault = () => reply;
    const fault = await python.run("return await failure(make(max_wait_seconds=0).acquire())");
    expect(fault).toEqual({ kind, message: expect.stringMatching(message) });
    expect(kernel.requests).toHaveLength(1);
  });

  test("does not take a spending cap for a bad key", async () => {
    kernel.settings.capped = true;
    const fault = await python.run("return await failure(make().acquire())");
    expect(fault.kind).toBe("quota");
    expect(fault.message).toMatch(/^Kernel forbids a new browser: Monthly spending cap reached\n/);
  });

  test("holds back the creates beyond a minute's share", async () => {
    const waiting = await python.run(`
      envs = [make(creates_per_minute=2.5) for _ in range(3)]
      tasks = [asyncio.create_task(one.acquire()) for one in envs]
      await asyncio.gather(*tasks[:2])
      _, waiting = await asyncio.wait(tasks, timeout=0.2)
      await asyncio.gather(*(one.release() for one in envs))
      return len(waiting)`);
    expect(waiting).toBe(1);
    expect(kernel.browsers).toMatchObject([{ deleted: true }, { deleted: true }]);
  });
});

describe("release", () => {
  test.each([
    ["stall", "await env.release()"],
    ["slow", "await env.release()"],
    ["stall", "task.cancel(); await asyncio.wait([task])"],
  ] as const)("finds the browser of a create in flight (%s, %s)", async (fault, stop) => {
    kernel.settings.fault = firstCalls("POST browsers", fault);
    await python.run("env = make(); task = asyncio.create_task(env.start(False))");
    await until(() => creates().length > 0);
    await python.run(stop);
    expect(kernel.browsers).toMatchObject([{ deleted: true }]);
  });

  test("retries a failed delete, and deletes once", async () => {
    kernel.settings.fault = firstCalls("DELETE browser", 500);
    await python.run(`
      env = make()
      await env.acquire()
      await asyncio.gather(env.release(), env.release())
      await env.stop(delete=False)`);
    expect(kernel.active()).toEqual([]);
    expect(kernel.requests.filter(({ method }) => method === "DELETE")).toHaveLength(2);
  });

  test("never fails a finished trial, and tries again when called again", async () => {
    kernel.settings.fault = firstCalls("DELETE browser", 403);
    await python.run("env = make(); await env.acquire(); await env.stop(delete=True)");
    expect(kernel.active()).toHaveLength(1);
    await python.run("await env.release()");
    expect(kernel.active()).toEqual([]);
  });

  test("leaves no way to start another browser", async () => {
    const fault = await python.run(`
      env = make()
      await env.release()
      return await failure(env.start(False))`);
    expect(fault.message).toMatch(/released/);
    expect(kernel.browsers).toEqual([]);
  });
});

// The stand-in's VMs are namespaces.
describe.runIf(process.getuid?.() === 0)("commands", () => {
  test.each([true, false])("see the browser, and move files (direct route: %s)", async (direct) => {
    kernel.settings.direct = direct;
    const [result, back] = await python.run(String.raw`
      env = await started(persistent_env={"MAILBOX": "a$b 'c'"})
      Path("up/in").mkdir(parents=True, exist_ok=True)
      Path("up/in/file").write_text("héllo")
      await env.upload_dir("up", "/data")
      await env.download_dir("/data", "down")
      result = await env.exec("""echo $KERNEL_SESSION_ID $KERNEL_BASE_URL $PWD "$MAILBOX"
        grep -c cdp_ws_url /harbor/kernel/connection.json >&2; exit 3""")
      return result.model_dump(), Path("down/in/file").read_text()`);
    const stdout = `${kernel.browsers[0]!.id} ${kernel.env.KERNEL_BASE_URL} /app a$b 'c'\n`;
    expect(result).toEqual({ stdout, stderr: "1\n", return_code: 3 });
    expect(back).toBe("héllo");
    expect(kernel.requests.some(({ url }) => url.pathname.startsWith("/vm/"))).toBe(direct);
  });

  test.each([true, false])(
    "go to a VM that can run Docker (its address says so: %s)",
    async (namesVm) => {
      Object.assign(kernel.settings, { namesVm, hypeman: () => kernel.browsers.length > 0 });
      await python.run("await make(container=True).acquire()");
      expect(kernel.browsers).toMatchObject([{ deleted: true }, { deleted: false, hypeman: true }]);
    },
  );

  test("keep their browser for the trial's whole allowance, with no CDP client", async () => {
    await python.run("env = await started(allowance_seconds=3000)");
    await kernel.expire(2100);
    expect(await python.run('return (await env.exec("echo here")).stdout')).toBe("here\n");
    const watchdog = kernel.requests.find(({ body }) => body.includes("bench-watchdog"));
    expect(watchdog!.json.args).toContain("600");
    await kernel.expire(900);
    expect(kernel.active()).toEqual([]);
  });

  test("lose no file to a link or a pipe, and the task keeps both", async () => {
    const [fetched, kept, harbors] = await python.run(`
      env = await started()
      await env.exec("""mkdir -p /out/b; cd /out; echo 1 >b/z; echo 2 >z
        ln -s z a; ln -s /etc b/folder; ln -s nowhere b/dangling; mkfifo c""")
      await env.download_dir("/out", "odd")
      from harbor.environments.kernel import KernelEnvironment
      harbors = await failure(KernelEnvironment._download_host_dir(env, "/out", "as-is"))
      return sorted(map(str, Path("odd").rglob("*"))), (await env.exec("ls /out")).stdout, harbors`);
    expect(harbors.message).toMatch(/non-regular entry/);
    expect(fetched).toEqual(["odd/b", "odd/b/z", "odd/z"]);
    expect(kept).toBe("a\nb\nc\nz\n");
  });

  test("run once and keep their output when replies are lost", async () => {
    await python.run("env = await started()");
    const spawn = firstCalls("POST process/spawn", "drop");
    const collect = firstCalls("POST process/exec", "drop");
    kernel.settings.fault = (call) => spawn(call) ?? collect(call);
    const output = await python.run(`
      await env.exec("echo once >>/count")
      return (await env.exec("cat /count")).stdout`);
    expect(output).toBe("once\n");
  });

  test("go on through an outage, however many calls it refuses", async () => {
    await python.run("env = await started()");
    let refused = 0;
    const headers = { "retry-after": "0" };
    kernel.settings.fault = () =>
      ++refused <= 60 ? { ...refusal(refused <= 30 ? 429 : 503, "down"), headers } : undefined;
    const [output, sidecar] = await python.run(`
      output = (await env.exec("echo on")).stdout
      await env.release()
      return output, sidecar(env)`);
    expect([output, sidecar.lost]).toEqual(["on\n", false]);
  });

  test("report a failure to read their output", async () => {
    await python.run("env = await started()");
    const json = { exit_code: 1, stdout_b64: btoa("0\nhalf"), stderr_b64: btoa("cat: I/O error") };
    kernel.settings.fault = firstCalls("POST process/exec", { json });
    const fault = await python.run('return await failure(env.exec("true"))');
    expect(fault.message).toMatch(/exited with 1\. cat: I\/O error/);
  });

  test("are ended, with all they started, when their time is up", async () => {
    const [fault, left] = await python.run(`
      env = await started()
      fault = await failure(env.exec("setsid sleep 771 & sleep 772", timeout_sec=1))
      await failure(asyncio.wait_for(env.exec("setsid sleep 773 & sleep 774"), 0.5))
      return fault, (await env.exec("grep -lzx '77[1-4]' /proc/*/cmdline")).stdout`);
    expect(fault.message).toBe("Command timed out after 1 seconds");
    expect(left).toBe("");
  });

  test.each([
    ["is lost when it goes away", true],
    ["is not lost when we release it", false],
  ])("a browser %s during one", async (_name, lost) => {
    await python.run(`
      env = await started()
      task = asyncio.create_task(failure(env.exec("sleep 100")))
      await asyncio.sleep(0.1)`);
    await (lost ? kernel.remove(kernel.browsers[0]!) : python.run("await env.release()"));
    const [fault, sidecar] = await python.run(`
      fault = await task
      await env.release()
      return fault, sidecar(env)`);
    expect(fault.kind).toBe(lost ? "browser_lost" : "environment");
    expect(sidecar.lost).toBe(lost);
  });
});
