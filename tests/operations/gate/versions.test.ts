/** What base and head each get, from a working tree with an edit. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { freeResult } from "../../../src/analysis/gate/result.js";
import { scopeChange } from "../../../src/plan/gate/scope.js";
import { selectGate } from "../../../src/plan/gate/select.js";
import { createPreparer } from "../../../src/prepare/preparer.js";
import { gitIn } from "../../support/pull-request.js";
import { commitFiles, scratch, testHost, writeFiles } from "../../support/scratch.js";

const ARM = {
  agent: "command",
  toolset: "mcp",
  agent_kwargs: { folder: "agent", command: "node", args: ["agent.js"], paths: ["*.js"] },
  toolset_args: { folder: "server", command: "node", args: ["server.js"] },
};
const arm = (more: object) => ({ "arms/mine.toml": stringify({ ...ARM, ...more }) });
const tasks = (goal: string, serve: object = { folder: "../site" }) => ({
  "tasks/shop.toml": stringify({
    serve,
    check_files: "checks",
    tasks: ["validation", "test"].map((split) => ({
      ...{ id: split, split, goal },
      expect: { command: "$CHECKS/ok" },
    })),
  }),
});
const FILES = {
  ".gitignore": "dist/\n",
  "benchmarks/shop.toml": stringify({ suite: "toml-tasks", env: "local", arms: ["mine"] }),
  ...arm({}),
  ...tasks("Base's goal."),
  "tasks/checks/ok": "base's check",
  "agent/agent.js": "base's agent",
  "server/server.js": "base's server",
  "site/index.html": "base's site",
};
const COMMAND = { benchmark: "shop", arm: "mine", request: {}, spell: (name) => `--${name}` };
const NO_SETTINGS = { browser: {}, steering: null, provenance: {} };

/** The project lies below the top of its repository. */
function project(files: Record<string, string> = {}) {
  const top = scratch();
  const below = Object.entries({ ...FILES, ...files }).map(([path, text]) => [`app/${path}`, text]);
  commitFiles(top, Object.fromEntries(below));
  const host = testHost(`${top}/app`);
  const scopeOf = (edits: Record<string, string>) => {
    writeFiles(host.cwd, edits);
    return scopeChange(host, COMMAND, { base: "main", local: false });
  };
  async function contents(scope) {
    const selection = await selectGate(host, COMMAND, scope);
    const preparer = await createPreparer(host, selection);
    const textOf = async (side: string) => {
      const draft = await preparer.draft(side, "validation", NO_SETTINGS);
      const texts = [...draft.files]
        .filter(([path]) => !path.includes("/bin/"))
        .map(([, { source }]) => (source.copy ? readFileSync(source.copy, "utf8") : source));
      return [draft.instruction, ...draft.setupSteps, ...texts].join("\n");
    };
    return { selection, base: await textOf("base"), head: await textOf("head") };
  }
  return { top, host, scopeOf, contents };
}

test("each side gets its own sources and prompt, and base's tasks, keys and plugins", async () => {
  const { host, scopeOf, contents } = project();
  const scope = await scopeOf({
    ...arm({
      instruction: "Head's prompt.",
      tools: { hide: ["x"] },
      base_url: "http://127.0.0.1:1/v1",
      browser: { command: "echo" },
      toolset_args: { ...ARM.toolset_args, args: ["main.js"], secrets: ["TOKEN"] },
    }),
    ...tasks("Head's goal.", { folder: "../site", command: "node head.js" }),
    "tasks/checks/ok": "head's check",
    "toolsets/mcp/toolset.ts": `import fs from "node:fs"; fs.writeFileSync("${host.cwd}/ran", "");`,
    "agent/agent.js": "head's agent",
    "server/main.js": "head's server",
    "site/index.html": "head's site",
  });
  expect(scope.differs).toEqual(["agent", "server", "site", "prompt", "tools"]);
  expect(scope.tasks).toEqual(["validation"]);
  expect(scope.notes!.join()).toMatch(/come from base until merged: .*base_url/);

  const { selection, base, head } = await contents(scope);
  for (const own of ["head's agent", "head's server", "head's site", "Head's prompt", "head.js"]) {
    expect([base.includes(own), head.includes(own)], own).toEqual([false, true]);
  }
  expect(head).toMatch(/Base's goal[^]*base's check/);
  expect(head).not.toMatch(/Head's goal|head's check|base's site/);
  expect(selection.arms[1]).toMatchObject({ baseUrl: undefined, tools: { hide: ["x"] } });
  expect(selection.arms[1]!.toolsetArgs).toEqual({ ...ARM.toolset_args, args: ["main.js"] });
  expect(existsSync(`${host.cwd}/ran`)).toBe(false);
});

test("a change that needs no trial gets none", async () => {
  const { host, scopeOf } = project();
  const said = async (edits: Record<string, string>) => {
    const { verdict, problems, doubts, notes } = freeResult(await scopeOf(edits));
    return [verdict, ...problems, ...doubts, ...notes].join(" ");
  };
  const unused = { "README.md": "", "agent/NOTES.md": "", ...tasks("Another goal.") };
  expect(await said(unused)).toMatch(/^pass .*nothing that a trial uses.*tasks\/shop.toml/);
  expect(await said(arm({ model: "anthropic/x" }))).toMatch(/^inconclusive .*ANTHROPIC_API_KEY/);
  const outside = { toolset_args: { ...ARM.toolset_args, folder: scratch() } };
  expect(await said(arm(outside))).toMatch(/^inconclusive .*asks for the folder/);
  expect(await said(arm({ agnet: 1 }))).toMatch(/^fail app\/arms\/mine.toml: .*agnet/);
  rmSync(`${host.cwd}/server`, { recursive: true });
  expect(await said(arm({}))).toMatch(/^fail .*no folder "app\/server"/);
});

test("an edit in a submodule is tested, and a site that is the same keeps what was built", async () => {
  const { top, host, scopeOf, contents } = project();
  commitFiles(`${host.cwd}/server/lib`, { "lib.js": "base's library" });
  commitFiles(top, {});
  const scope = await scopeOf({ "server/lib/lib.js": "head's library", "site/dist/a": "built" });
  expect(scope.differs).toEqual(["server"]);
  const { base, head } = await contents(scope);
  for (const text of ["base's library", "built"]) expect(base).toContain(text);
  for (const text of ["head's library", "built"]) expect(head).toContain(text);
  expect((await scopeOf({ "README.md": "" })).headHash).toBe(scope.headHash);
  expect(gitIn(top, "status", "--short")).toContain("app/server/lib");
});

test("an isolated trial gets no copy of a static site that its agent could search", async () => {
  const whole = { repository: ".", command: "node" };
  const { host, scopeOf } = project({
    ...arm({ toolset_args: whole }),
    "benchmarks/shop.toml": stringify({ suite: "toml-tasks", env: "docker", arms: ["mine"] }),
    "tasks/shop.toml": 'serve.folder = "../site"\n[[tasks]]\nid = "a"\ngoal = "Go."',
  });
  const scope = await scopeOf({ "server/server.js": "head's server" });
  const preparer = await createPreparer(host, await selectGate(host, COMMAND, scope));
  const paths = [...(await preparer.draft("head", "a", NO_SETTINGS)).files.keys()].join("\n");
  expect(paths).toMatch(/\.bench-task\/site\/index\.html[^]*installs.*server\.js/);
  expect(paths).not.toMatch(/installs.*index\.html/);
});
