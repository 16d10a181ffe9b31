import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { EDITS, pageServerRepository } from "../support/page-server.js";
import { writeFiles } from "../support/scratch.js";

test("a working tree is gated and replayed in containers", async ({ onTestFinished }) => {
  const docker = await startEngine();
  onTestFinished(docker.stop, 60_000);
  const cwd = pageServerRepository();
  writeFiles(cwd, EDITS.throwing);
  const flags = ["--arm=pages", "--base-ref=main", "--env=docker", "--concurrency=2"];
  const { exitCode, stdout, stderr } = await bench(["gate", "shop", ...flags], {
    cwd,
    env: docker.env,
  });
  expect(stdout, stderr).toMatch(/open_product failed in every replay[^]*The catalogue has moved/);
  expect(exitCode).toBe(1);
  expect(await docker.leftovers()).toEqual([]);
});
