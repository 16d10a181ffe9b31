/** What `bench view` serves, and what it refuses. The screens are in tests/report/html. */
import { chmodSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { pictureName } from "../../src/formats/pictures.js";
import { serveViewer } from "../../src/operations/view/index.js";
import { aCall, aDetail, aRecord } from "../support/builders.js";
import { aJpeg } from "../support/pictures.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";
import { startViewer, storeRun } from "../support/troubled-run.js";

/** Sends the path as it is written, which `fetch` would tidy. */
function ask(
  url: string,
  path: string,
  options: { method?: string; headers?: Record<string, string> } = {},
) {
  return new Promise<{ status?: number; etag?: string; body: Buffer }>((resolve, reject) => {
    request(url, { path, ...options }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, etag: response.headers.etag, body });
    })
      .on("error", reject)
      .end();
  });
}

test("serves a record's pictures and nothing else of jobs/, to its own names, and writes nothing", async () => {
  const cwd = scratch();
  const jpegs = ["shown", "unlisted", "linked", "swapped"].map((name) => aJpeg(name));
  const [shown, unlisted, linked, swapped] = jpegs.map(pictureName);
  const calls = [shown, linked, swapped].map((picture) => aCall({ picture }));
  storeRun(cwd, [aRecord({ id: "try-1", detail: aDetail({ calls }) })], { screenshots: "private" });
  const raw = `${cwd}/jobs/run-1-base/try-1`;
  writeFiles(raw, { "config.json": "raw-text", "other.jpg": jpegs[2] });
  writeFiles(`${raw}/agent/screenshots`, {
    [shown]: jpegs[0],
    [unlisted]: jpegs[1],
    [swapped]: "raw-text",
  });
  symlinkSync(`${raw}/other.jpg`, `${raw}/agent/screenshots/${linked}`);
  const files = () =>
    readdirSync(cwd, { recursive: true }).map((name) => [name, statSync(`${cwd}/${name}`).mtimeMs]);
  const before = files();

  const { url, viewer } = await startViewer(cwd, "run-1");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/key-[0-9a-f]{32}\/runs\/run-1\/$/);
  const status = async (...given: [string, Parameters<typeof ask>[2]?]) =>
    (await ask(url, ...given)).status;
  const pictures = `${new URL(url).pathname}pictures/try-1`;
  expect((await ask(url, `${pictures}/${shown}`)).body).toEqual(jpegs[0]);
  for (const path of [
    ...[unlisted, linked, swapped, "config.json", "..%2F..%2Fconfig.json"].map(
      (file) => `${pictures}/${file}`,
    ),
    "/jobs/run-1-base/try-1/config.json",
    "/runs/run-1/../../jobs/run-1-base/try-1/config.json",
    "/runs/run-1/plan.json",
    "/runs/..%2Fruns%2Frun-1/data",
    "/runs/run-9/",
    `/pictures/try-1/${shown}`,
    `/runs/run-1/pictures/try-1/${shown}`,
    `/key-${"0".repeat(32)}/runs/run-1/pictures/try-1/${shown}`,
  ]) {
    expect(await status(path), path).toBe(404);
  }
  expect(await status("/runs/%zz/")).toBe(400);
  for (const host of ["bench.example", "localhost.example", "127.0.0.1.example:80"]) {
    expect(await status("/data", { headers: { host } }), host).toBe(403);
  }
  expect(await status("/data", { headers: { host: "localhost:9000" } })).toBe(200);
  for (const method of ["POST", "PUT", "DELETE"])
    expect(await status("/runs/run-1/", { method })).toBe(405);
  const { etag } = await ask(url, "/runs/run-1/data");
  expect(await status("/runs/run-1/data", { headers: { "if-none-match": etag! } })).toBe(304);
  expect(JSON.parse(String((await ask(url, "/history/data")).body)).trends).toEqual([]);
  expect(files()).toEqual(before);

  const host = testHost(cwd);
  const second = await serveViewer(host, { run: "run-1" });
  onTestFinished(second.close);
  expect((await fetch(`${second.url}pictures/try-1/${shown}`)).status).toBe(200);
  expect((await ask(second.url, `${pictures}/${shown}`)).status).toBe(404);

  chmodSync(`${cwd}/runs`, 0o700);
  for (const path of ["/", "/data", "/history/data", "/runs/run-1/data?task=task-1"])
    expect(await status(path), path).toBe(403);
  expect((await fetch(`${url}data`)).status).toBe(200);

  await expect(serveViewer(host, { port: Number(new URL(url).port) })).rejects.toThrow(
    /--port \d+: cannot be used/,
  );
  await expect(serveViewer(host, { run: "run-2" })).rejects.toThrow('Unknown run "run-2"');
  viewer.kill("SIGINT");
  expect((await viewer).exitCode).toBe(0);
});
