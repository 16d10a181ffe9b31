/** The guides that begin in an empty folder. */
import { expect, test } from "vitest";
import { ownServer, reader } from "../../support/reader.js";
import { writeFiles } from "../../support/scratch.js";

test("compare two servers", async () => {
  const { cwd, follow, saw } = reader();
  writeFiles(cwd, ownServer());
  await follow("docs/guides/mcp-servers.md");
  expect(saw("bench run")).toMatch(/playwright-baseline +2\/2[^]*my-server +2\/2/);
  expect(saw("--vary")).toMatch(/4 arms/);
});

test("write checked tasks", async () => {
  const { follow, saw } = reader();
  await follow("docs/guides/checked-tasks.md");
  expect(saw("bench run")).toMatch(/careless +0\/1/);
  expect(saw("--tasks add-milk")).toMatch(/ok +add-milk/);
  expect(saw("--score claimed")).toMatch(/careless .*\| 1\/1/);
});

test("find why a trial failed", async () => {
  const { follow, saw } = reader();
  await follow("docs/guides/debugging.md#Find why a trial failed");
  expect(saw("bench show")).toMatch(/demo-narrow[^]*The page check failed[^]*\.jpg/);
  expect(saw("bench replay")).toMatch(/Played \d+ of \d+ calls/);
});

test("run on GitHub", async () => {
  const { follow, saw } = reader();
  await follow("docs/guides/workflows.md");
  expect(saw("bench plan")).toMatch(/Shards +3, 3 at a time/);
});
