import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { expect, it } from "vitest";
import { recordCalls } from "../../src/programs/lib/call-recorder.js";
import { readCalls, readEnd, STDERR_BYTES } from "../../src/formats/logs.js";
import { BUILD } from "../support/cli.js";
import { scratch, testEnv } from "../support/scratch.js";

const line = (message: object) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const call = (id: number, name: string, args = {}) =>
  line({ id, method: "tools/call", params: { name, arguments: args } });

function wrap(root: string, command: string[], options = {}) {
  const argv = [`${BUILD}/programs/mcp-call-log.cjs`, "--name", "s", "--", ...command];
  return execa(process.execPath, argv, {
    env: testEnv({ BENCH_ROOT: root }),
    extendEnv: false,
    reject: false,
    ...options,
  });
}

it("passes any bytes through unchanged, and gives the server's exit code", async () => {
  const input = Buffer.concat([
    Buffer.from(call(1, "é")),
    Buffer.from([0xff, 0, 13, 10]),
    Buffer.alloc(2 << 20, "x"),
  ]);
  const result = await wrap(scratch(), ["sh", "-c", "cat; exit 7"], {
    input,
    encoding: "buffer",
    stripFinalNewline: false,
  });
  expect(Buffer.from(result.stdout).equals(input)).toBe(true);
  expect(result.exitCode).toBe(7);
});

it("keeps a call that a kill cut short, and the calls of a restarted server apart from it", async () => {
  const root = scratch();
  const killed = wrap(root, ["cat"]);
  killed.stdin.write(call(1, "slow", { url: "a" }));
  await once(killed.stdout, "data");
  killed.kill("SIGKILL");
  killed.stdin.end();
  await killed;
  appendFileSync(join(root, "logs/agent/mcp-calls/s.jsonl"), '{"event":"res');

  const reply = line({ id: 1, result: { content: [{ type: "text", text: "No" }], isError: true } });
  await wrap(root, ["sh", "-c", `read -r _; printf %s '${reply}'`], { input: call(1, "quick") });
  expect(readCalls(join(root, "logs/agent"))).toMatchObject([
    { server: "s", tool: "slow", arguments: { url: "a" }, ok: null, durationMs: null },
    {
      tool: "quick",
      ok: false,
      result: { content: [{ text: "No" }] },
      durationMs: expect.any(Number),
    },
  ]);
});

it("names a server that cannot be started", async () => {
  expect(await wrap(scratch(), ["no-such-server"], { input: "" })).toMatchObject({
    exitCode: 127,
    stderr: expect.stringContaining("cannot start no-such-server"),
  });
});

it("matches replies to calls however the bytes are cut", () => {
  const requests = Buffer.from(
    line({ id: 0, method: "tools/list" }) + call(1, "één") + call(2, "二"),
  );
  const image = { content: [{ type: "image", data: "AAAA" }] };
  const replies = Buffer.from(
    line({ id: 1, method: "roots/list" }) +
      line({ id: 2, result: image }) +
      "noise\n" +
      line({ id: 1, error: { code: 1 } }),
  );
  const property = fc.property(fc.integer({ min: 1, max: 60 }), (size) => {
    const logged = [];
    const { fromClient, fromServer } = recordCalls((entry) => logged.push(entry));
    for (const [bytes, feed] of [
      [requests, fromClient],
      [replies, fromServer],
    ]) {
      for (let at = 0; at < bytes.length; at += size) feed(bytes.subarray(at, at + size));
    }
    expect(logged).toMatchObject([
      { tool: "één" },
      { tool: "二" },
      { id: logged[1].id, result: { content: [{ data: "[4 characters left out]" }] } },
      { id: logged[0].id, error: { code: 1 } },
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it.each([
  { level: "info", id: 1, msg: "call started" },
  { level: "error", id: 1, error: { code: 5, message: "retrying" } },
  { id: 1, result: { cached: false } },
  { jsonrpc: "2.0", id: 1, msg: "an echo of the request's envelope" },
  { jsonrpc: "2.0", id: 1, result: "pending" },
])("does not take the log line %j for the reply", (noise) => {
  const logged = [];
  const { fromClient, fromServer } = recordCalls((entry) => logged.push(entry));
  fromClient(Buffer.from(call(1, "look")));
  const result = { isError: true, content: [{ type: "text", text: "page is gone" }] };
  fromServer(Buffer.from(`${JSON.stringify(noise)}\n${line({ id: "1", result, error: null })}`));
  expect(logged).toMatchObject([{ event: "call" }, { event: "result", result, error: undefined }]);
});

it("passes stderr on, keeps its end in whole lines, and notes a crash", async () => {
  const root = scratch();
  const crashing = wrap(root, ["sh", "-c", "seq -f 'line %g.' 100000 >&2; exit 3"]);
  expect((await crashing).stderr.split("\n")).toHaveLength(100_000);
  const file = join(root, "logs/agent/mcp-stderr/s.log");
  expect(readFileSync(file).length).toBeLessThanOrEqual(4 * STDERR_BYTES);
  expect(readEnd(file)).toMatch(/^line \d+\.\n[^]*line 100000\.\n\n.*ended by itself \(code 3\)/);
});

it("ends with its server, though a child of the server still holds stderr", async () => {
  const root = scratch();
  const { stdout } = await wrap(root, ["sh", "-c", "sleep 600 >/dev/null & echo $!"], {
    input: "",
  });
  expect(process.kill(Number(stdout))).toBe(true);
});
