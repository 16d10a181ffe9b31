import { describe, expect, it } from "vitest";
import { openCatalog } from "../../src/catalog/catalog.js";
import { InputError } from "../../src/util/errors.js";
import { select } from "../../src/plan/select.js";
import { shellProject } from "../support/project.js";
import { scratch, testHost } from "../support/scratch.js";

const ARM = `agent = "scripted"\ntoolset = "none"\n`;
const selectWith = (files: Record<string, string>, options = {}) =>
  select(testHost(shellProject({ first: {}, second: {} }, { files })), "shell", options);

describe("bad input", () => {
  it.each([
    [
      "an unknown key",
      { "arms/a.toml": `${ARM}modle = "x"` },
      /a\.toml: unknown key "modle"\. Did you mean "model"/,
    ],
    [
      "an unknown nested key",
      { "arms/a.toml": `${ARM}[browser]\nconfg = {}` },
      /"browser\.confg"\. Did you mean "config"/,
    ],
    ["a missing key", { "arms/a.toml": `toolset = "mcp"` }, /a\.toml: agent is missing/],
    [
      "a wrong type",
      { "arms/a.toml": `${ARM}agent_version = 1.2` },
      /agent_version must be text in quotes, not 1\.2/,
    ],
    ["broken TOML", { "arms/a.toml": `${ARM}model = gpt` }, /a\.toml, line 3/],
    ["curly quotes", { "arms/a.toml": `${ARM}model = “gpt”` }, /line 3: [^]*model = “gpt”/],
    [
      "an unknown toolset",
      { "arms/a.toml": ARM.replace("none", "playwrite-mcp") },
      /a\.toml: unknown toolset .*Did you mean "playwright-mcp"/,
    ],
    [
      "an unknown toolset arg",
      { "arms/a.toml": `${ARM}[toolset_args]\nx = 1` },
      /a\.toml: unknown key "toolset_args\.x"/,
    ],
    [
      "an unknown configurator",
      { "arms/a.toml": `${ARM}[browser]\nconfigurator = "site-conf"` },
      /Did you mean "site-config"/,
    ],
    [
      "an unknown arm",
      { "benchmarks/shell.toml": `suite = "shell"\narms = ["demo-wid"]` },
      /shell\.toml: unknown arm .*Did you mean "demo-wide"/,
    ],
    [
      "an arm listed twice",
      { "benchmarks/shell.toml": `suite = "shell"\narms = ["a", "a"]` },
      /lists "a" twice/,
    ],
    [
      "a comparison with a stranger",
      { "benchmarks/shell.toml": `suite = "shell"\narms = ["a"]\ncomparisons = [["a", "c"]]` },
      /comparisons names "c"/,
    ],
    [
      "a plugin that does not parse",
      { "toolsets/none/toolset.ts": "export default {" },
      /toolset\.ts: cannot be loaded/,
    ],
    ["a plugin with no apply", { "toolsets/none/toolset.ts": "export default {};" }, /lacks apply/],
    [
      "a file over the size limit",
      { "arms/a.toml": `${ARM}#${"x".repeat(5 << 20)}` },
      /over the limit of 4 MiB/,
    ],
  ])("names the file and the fix for %s", async (_, files, message) => {
    const error = await selectWith(files).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  it("names the nearest task", async () => {
    await expect(selectWith({}, { tasks: ["secnd"] })).rejects.toThrow(
      /no task "secnd"\. Did you mean "second"/,
    );
  });
});

describe("files as people save them", () => {
  const clean = `agent = "codex"\nmodel = "m"\ntoolset = "none"\n`;
  const read = (content: string | Uint8Array) => {
    const { file, ...arm } = openCatalog(testHost(scratch({ "arms/a.toml": content }))).arm("a");
    return arm;
  };

  it.each([
    ["a byte-order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["stray spaces", ` agent = " codex " \n\nmodel = "m "\ntoolset = " none"`],
  ])("reads %s", (_, content) => expect(read(content)).toEqual(read(clean)));
});

it("prefers the user's file to a built-in one, and lists both kinds", () => {
  const catalog = openCatalog(
    testHost(scratch({ "arms/demo-wide.toml": ARM, "arms/mine.toml": ARM })),
  );
  expect(catalog.arm("demo-wide").toolset).toBe("none");
  expect(catalog.names("arm")).toEqual(expect.arrayContaining(["mine", "demo-narrow"]));
});

describe("flags over files", () => {
  const files = {
    "toolsets/git/toolset.ts": `
      import { defineToolset, z } from "kernel-benchmarks";
      export default defineToolset({
        description: "",
        args: z.strictObject({ ref: z.string().default("main"), tag: z.string().optional(), kinds: z.array(z.string()).optional() }),
        refs: () => [{ arg: "ref", repository: "server", server: true }],
        apply() {},
      });`,
    "arms/a.toml": `agent = "scripted"\ntoolset = "git"\n[toolset_args]\ntag = "v1"\nkinds = ["x"]`,
    "arms/b.toml": `agent = "scripted"\ntoolset = "git"`,
  };

  it("changes a toolset arg only where it is set, keeping its type", async () => {
    const { arms } = await selectWith(files, { toolsetArgs: { tag: "1234567", kinds: "y, z" } });
    expect(arms.map((arm) => arm.toolsetArgs)).toEqual([{ tag: "1234567", kinds: ["y", "z"] }, {}]);
  });

  it("sets the server's ref in every arm", async () => {
    const { arms } = await selectWith(files, { toolsetRef: "next" });
    expect(arms.map((arm) => arm.toolsetArgs.ref)).toEqual(["next", "next"]);
  });

  it("refuses an override that would change nothing", async () => {
    await expect(selectWith(files, { toolsetArgs: { tga: "1" } })).rejects.toThrow(
      /Did you mean "tag"/,
    );
    await expect(selectWith({}, { toolsetRef: "next" })).rejects.toThrow(/no selected arm builds/);
  });
});
