import { dirname } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { BUILD } from "../../support/cli.js";
import { serve } from "../../support/http.js";
import { scratch, testEnv } from "../../support/scratch.js";

async function share(jwt: string, faults = 0) {
  const vm = { folders: new Set<string>(), files: new Map<string, Buffer>() };
  const server = await serve(({ method, url, json, body }) => {
    if (url.searchParams.get("jwt") !== "right-jwt") return { status: 401 };
    if (faults-- > 0) return { status: 503 };
    const route = `${method} ${url.pathname}`;
    const path = url.searchParams.get("path") ?? "";
    if (route === "PUT /browser/fs/create_directory") vm.folders.add(json.path);
    else if (route === "PUT /browser/fs/write_file" && vm.folders.has(dirname(path))) {
      vm.files.set(path, body);
    } else return { status: 404 };
    return { status: 201 };
  });
  onTestFinished(server.close);
  const connection = {
    base_url: `${server.url}/browser`,
    cdp_ws_url: `${server.url.replace("http", "ws")}/cdp?jwt=${jwt}`,
  };
  const root = scratch({ "harbor/kernel/connection.json": JSON.stringify(connection) });
  const folder = scratch({ "my résumé.pdf": Uint8Array.of(0, 255) });
  const result = await execa(process.execPath, [`${BUILD}/programs/clawbench-share.cjs`, folder], {
    env: testEnv({ BENCH_ROOT: root }),
    extendEnv: false,
    reject: false,
  });
  return { ...result, vm, folder };
}

test("the persona's files reach the browser's machine, at the same path", async () => {
  const { exitCode, vm, folder } = await share("right-jwt");
  expect(exitCode).toBe(0);
  expect([...vm.files]).toEqual([[`${folder}/my résumé.pdf`, Buffer.of(0, 255)]]);
});

test("a passing fault is ridden out, and a lasting one fails", async () => {
  const [passing, lasting] = await Promise.all([share("right-jwt", 2), share("right-jwt", 3)]);
  expect([passing.exitCode, passing.vm.files.size]).toEqual([0, 1]);
  expect(lasting).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/not copied.*503/) });
});

test("a refusal is reported without the token", async () => {
  const { exitCode, stderr } = await share("stale-jwt");
  expect(exitCode).toBe(1);
  expect(stderr).toContain("HTTP 401");
  expect(stderr).not.toContain("stale-jwt");
});
