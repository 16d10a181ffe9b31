import { expect, it } from "vitest";
import { defaultConcurrency } from "../../src/plan/settings.js";

const GIB = 1024 ** 3;
const LOCAL = { environment: "local", browser: "chromium" };

it.each([
  ["2 cores", "2", 16, LOCAL, [{}], 1],
  ["8 cores", "8", 16, LOCAL, [{}], 4],
  ["8 cores and two arms", "8", 16, LOCAL, [{}, {}], 2],
  ["more arms than fit", "4", 16, LOCAL, [{}, {}, {}], 1],
  ["little memory", "8", 4, LOCAL, [{}], 2],
  ["a very large machine", "96", 512, LOCAL, [{}], 8],
  ["a model on this machine", "8", 16, LOCAL, [{ baseUrl: "http://localhost:11434/v1" }], 1],
  ["Kernel's browsers", "8", 16, { environment: "docker", browser: "kernel" }, [{}], 1],
])("with %s", (_, BENCH_CORES, memory, where, arms, expected) => {
  expect(defaultConcurrency({ BENCH_CORES }, where, arms, memory * GIB)).toBe(expected);
});
