import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { validate } from "../../src/util/validate.js";
import { argsSchema } from "../../toolsets/mcp/args.js";
import mcp from "../../toolsets/mcp/toolset.js";
import { bench } from "../support/cli.js";
import { commitFiles, scratch } from "../support/scratch.js";
import { shopCatalog, type ArmSpec } from "../support/toolset-catalog.js";
import { SHOP, SHOP_TOOLS, toolFiles, xwebmcpRepository } from "../support/xwebmcp.js";

async function prepare(arm: ArmSpec, task = {}) {
  const cwd = shopCatalog({ arm }, { task });
  const result = await bench(["prepare", "shop", "--out", "out"], { cwd });
  const dir = `${cwd}/out/arm/kettle`;
  return { ...result, dir, read: (path: string) => readFileSync(`${dir}/${path}`, "utf8") };
}

describe("kernel-mcp-local", () => {
  test("leaves a URL for the image build to fetch", async () => {
    const args = { repository: "http://127.0.0.1:1/a b.git", ref: "v1" };
    const { read, stderr, exitCode } = await prepare({ toolset: "kernel-mcp-local", args });
    expect(exitCode, stderr).toBe(0);
    expect(read("environment/installs/02-kernel-mcp-server/.install.sh")).toContain(
      "-- 'http://127.0.0.1:1/a b.git'\ngit fetch --quiet --depth=1 -- origin v1",
    );
    expect(read("steps/run/instruction.md")).toMatch(
      /execute_playwright_code.*printenv KERNEL_SESSION_ID/,
    );
    expect(read("steps/run/instruction.md")).not.toMatch(/repl|webmcp/i);
  });

  test("tells a REPL agent to allow a WebMCP call all the time it may take", async () => {
    const args = { repository: "http://127.0.0.1:1/server.git", toolsets: ["repl"] };
    const { read } = await prepare({ toolset: "kernel-mcp-local", args });
    expect(read("steps/run/instruction.md")).toMatch(/\{ timeoutSec: 120 \}.*timeout_sec: 150/);
  });

  test("copies a local checkout as it was at the ref, without its history", async () => {
    const repository = scratch();
    const ref = commitFiles(repository, { "package.json": "old" });
    commitFiles(repository, { "package.json": "new" });
    const { read, dir } = await prepare({ toolset: "kernel-mcp-local", args: { repository, ref } });
    expect(read("environment/installs/02-kernel-mcp-server/package.json")).toBe("old");
    expect(existsSync(`${dir}/environment/installs/02-kernel-mcp-server/.git`)).toBe(false);
  });
});

describe("xwebmcp", () => {
  const withTools = (xwebmcp_repository: string, task = {}) =>
    prepare({ toolset: "xwebmcp", args: { xwebmcp_repository } }, task);

  test("gives read-only tools and the task's actions, and never evaluates a broken one", async () => {
    const repository = scratch();
    commitFiles(repository, { ...toolFiles(SHOP_TOOLS), [`domains/${SHOP}/get_reviews.js`]: "[{" });
    const { read, stderr } = await withTools(repository, {
      actions: ["add_to_cart", "get_reviews"],
    });
    const batch = JSON.parse(read("steps/run/workdir/.bench-task/xwebmcp-tools.json"));
    expect(batch.tools).toEqual(["get_price", "add_to_cart"]);
    expect(batch.source).not.toContain("buy_now");
    expect(stderr).toContain(`Skipping ${SHOP}/get_reviews`);
  });

  test.each([
    [
      "an unknown action",
      SHOP_TOOLS,
      { actions: ["add_to_crat"] },
      /Task kettle.*"add_to_crat".*Did you mean "add_to_cart"/,
    ],
    [
      "an unknown site",
      SHOP_TOOLS,
      { site: "shop.tset" },
      /namespace "shop.tset". Did you mean "shop.test"/,
    ],
    ["no tool to give", SHOP_TOOLS.slice(1), {}, /would be its own control/],
    ["a faulty file", [{ name: "get_price", execute: "(" }], {}, /get_price.js: does not evaluate/],
  ])("refuses %s", async (_name, tools, task, message) => {
    const { exitCode, stderr } = await withTools(xwebmcpRepository(tools), task);
    expect(stderr).toMatch(message);
    expect(exitCode).toBe(2);
  });
});

describe("mcp", () => {
  const parse = (args: object) => validate(argsSchema, args, "arm.toml");

  test("a git source is the ref that --toolset-ref and the gate set", () => {
    const args = parse({ repository: "../server", command: "node" });
    expect(args.ref).toBe("HEAD");
    expect(parse({ repository: "https://git.test/a", command: "node" }).ref).toBe("main");
    expect(mcp.refs!(args)).toEqual([{ arg: "ref", repository: "../server", server: true }]);
    expect(mcp.refs!(parse({ package: "x@1", command: "x" }))).toEqual([]);
  });

  test.each([
    [{}, /either command .* or url/],
    [{ command: "x", url: "https://a.test" }, /either command .* or url/],
    [{ url: "a.test" }, /url: must start with http/],
    [{ url: "https://a.test", package: "x" }, /package: needs command/],
    [{ command: "x", package: "x", folder: "y" }, /folder: cannot go with package/],
    [{ command: "x", ref: "main" }, /ref: needs repository/],
    [
      { command: "x", args: ["${CDP_URI}"] },
      /\$\{CDP_URI\} is not listed in secrets. Did you mean "CDP_URL"/,
    ],
    [{ command: "x", secrets: ["sk-abc"] }, /secrets\[0\]: must be the name of a variable/],
    [{ comand: "x" }, /Did you mean "command"/],
  ])("refuses %j", (args, message) => {
    expect(() => parse(args)).toThrow(message);
  });

  test.each(["folder", "repository"])("refuses a %s that is not there", async (key) => {
    const { exitCode, stderr } = await prepare({
      toolset: "mcp",
      args: { [key]: "gone", command: "x" },
    });
    expect(stderr).toMatch(new RegExp(`toolset_args.${key}: .*"gone"`));
    expect(exitCode).toBe(2);
  });
});
