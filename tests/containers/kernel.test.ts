/** The Kernel environment with real Docker, in the stand-in's VMs. */
import { afterAll, afterEach, expect, test } from "vitest";
import { imageName, pushImages } from "../../src/kernel/images.js";
import { liveCheck } from "../../src/kernel/live-check.js";
import { startDocker } from "../support/kernel/docker.js";
import { startPython } from "../support/kernel/python.js";
import { serveKernel } from "../support/kernel/server.js";
import { scratch, testHost } from "../support/scratch.js";

const docker = await startDocker();
const kernel = await serveKernel({ image: docker.vmImage });
afterEach(() => kernel.reset());
afterAll(async () => {
  await kernel.close();
  await docker.stop();
});

test("the live check runs a container that reaches its browser, and deletes it", async () => {
  const steps: string[] = [];
  await liveCheck(testHost(undefined, kernel.env), docker, (step) => steps.push(step));
  console.log(steps.join("\n"));
  expect(steps.map((step) => step.split(" ")[0])).toEqual([
    "Create",
    "Start",
    "Move",
    "Reach",
    "Delete",
  ]);
  expect(kernel.browsers).toMatchObject([{ deleted: true }]);
});

test("an image is pushed once, and pulled with a login that the task never sees", async ({
  onTestFinished,
}) => {
  const files = {
    "environment/Dockerfile": `FROM ${docker.base}\nWORKDIR /app\nRUN echo baked >/proof\n`,
  };
  const tasks = [scratch(files), scratch({ ...files, "environment/kernel-config.json": "{}" })];
  const image = imageName(docker.registry, tasks[0]!);
  const signedIn = { ...docker.env, BENCH_REGISTRY_AUTH: docker.login };
  await expect(pushImages(testHost(undefined, docker.env), docker.registry, tasks)).rejects.toThrow(
    /BENCH_REGISTRY_AUTH/,
  );
  const host = testHost(undefined, signedIn);
  await pushImages(host, docker.registry, tasks);
  await pushImages(host, docker.registry, tasks);
  expect(host.lines).toEqual([
    `Building and pushing ${image}`,
    `Image ${image} is already in the registry`,
  ]);

  const python = startPython({ ...kernel.env, ...signedIn });
  onTestFinished(() => python.kill());
  // The first request for Docker's daemon starts it, and its reply is lost.
  let dropped = false;
  kernel.settings.fault = (call, { body }) => {
    if (dropped || call !== "POST process/spawn" || !body.includes("exec dockerd"))
      return undefined;
    dropped = true;
    return "drop";
  };
  const [proof, variables, logins, left] = await python.run(`
    env = await started(container=True, image="${image}", persistent_env={"WORD": "a$b$$c"})
    outputs = [await env.exec("cat /proof"), await env.exec("env")]
    outputs.append(await env._exec_host("grep -rls auths ~/.docker /tmp/tmp.*/config.json"))
    await failure(asyncio.wait_for(env.exec("setsid sleep 771 & sleep 772"), 5))
    outputs.append(await env.exec("grep -lzx '77[12]' /proc/*/cmdline"))
    await env.release()
    return [output.stdout for output in outputs]`);
  expect({ proof, logins, left, dropped }).toEqual({
    proof: "baked\n",
    logins: "",
    left: "",
    dropped: true,
  });
  expect(variables.split("\n")).toEqual(
    expect.arrayContaining([
      "WORD=a$b$$c",
      `KERNEL_SESSION_ID=${kernel.browsers[0]!.id}`,
      `KERNEL_BASE_URL=${kernel.env.KERNEL_BASE_URL}`,
    ]),
  );
  expect(variables).not.toContain(docker.login.split(":")[1]);

  const refused = await python.run(`
    import os
    del os.environ["BENCH_REGISTRY_AUTH"]
    env = make(container=True, image="${image}")
    return await failure(env.start(False))`);
  expect(refused.message).toMatch(/cannot pull .*\n.*BENCH_REGISTRY_AUTH/);
});
