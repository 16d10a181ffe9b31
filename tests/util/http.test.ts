import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { retryingFetch } from "../../src/util/http.js";
import { serve, type Handler, type Reply } from "../support/http.js";

const env = { BENCH_RETRY_SECONDS: "0.001" };
const never = () => false;

/** It fails once, and then echoes the body. */
async function failingOnce(fail: Handler) {
  const server = await serve((request, response) =>
    server.requests.length === 1 ? fail(request, response) : { body: request.body },
  );
  onTestFinished(server.close);
  return server;
}

const answer =
  (status: number, headers: Reply["headers"] = {}) =>
  (): Reply => ({ status, headers });
const usedUp = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" };

test.each<[string, Handler, { mayBeDone: boolean }]>([
  ["a 502", answer(502), { mayBeDone: true }],
  ["a reset", (_, response) => void response.destroy(), { mayBeDone: true }],
  ["a body that stalls", (_, response) => void response.write("half"), { mayBeDone: true }],
  ["a 429", answer(429), { mayBeDone: false }],
  ["a 403 with Retry-After", answer(403, { "retry-after": "0" }), { mayBeDone: false }],
  ["a used-up hourly limit", answer(403, usedUp), { mayBeDone: false }],
])("%s is retried, unless that could do a thing twice", async (name, fail, { mayBeDone }) => {
  const timeoutSeconds = name.includes("stalls") ? 0.4 : 30;
  const post = { method: "POST", body: "whole" };
  const first = await failingOnce(fail);
  const response = await retryingFetch(env, { timeoutSeconds })(first.url, post);
  expect(await response.text()).toBe("whole");

  const second = await failingOnce(fail);
  await retryingFetch(env, { timeoutSeconds, mayRepeat: never })(second.url, post).catch(never);
  expect(second.requests).toHaveLength(mayBeDone ? 1 : 2);
});

test.each([
  ["a missing permission", 403, { ...usedUp, "x-ratelimit-remaining": "9" }],
  ["a wait of an hour", 429, { "retry-after": "3600" }],
])("%s is given back at once", async (_, status, headers) => {
  const { url } = await failingOnce(answer(status, headers));
  expect((await retryingFetch(env)(url)).status).toBe(status);
});

test.each(["90", new Date(Date.now() + 600_000).toUTCString()])(
  "Retry-After: %s is waited for, until the caller gives up",
  async (wait) => {
    const cancel = new AbortController();
    const server = await failingOnce(() => {
      setTimeout(() => cancel.abort(), 100);
      return { status: 429, headers: { "retry-after": wait } };
    });
    const asked = retryingFetch(env)(server.url, { signal: cancel.signal });
    await expect(asked).rejects.toMatchObject({ name: "AbortError" });
    expect(server.requests).toHaveLength(1);
  },
);

test("a proxy gets every request but those to this machine", async () => {
  const [site, proxy] = [await serve(() => ({ body: "hello" })), await serve(answer(400))];
  onTestFinished(async () => void (await Promise.all([site.close(), proxy.close()])));
  const tunnels: string[] = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url!);
    const upstream = connect(Number(new URL(site.url).port), "127.0.0.1");
    onTestFinished(() => void socket.destroy());
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(upstream).pipe(socket);
  });
  const fetch = retryingFetch({ ...env, HTTP_PROXY: new URL(proxy.url).host });
  for (const url of ["http://service.invalid/", site.url]) {
    expect(await (await fetch(url)).text()).toBe("hello");
  }
  expect(tunnels).toEqual(["service.invalid:80"]);
});
