import { readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { snapshotFolder } from "../../src/sources/snapshot.js";
import { git } from "../../src/util/git.js";
import { bench } from "../support/cli.js";
import { commitFiles, scratch, testHost, writeFiles } from "../support/scratch.js";
import { shopCatalog } from "../support/toolset-catalog.js";

const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, ""]));

async function taken(cwd: string, folder = ".") {
  const host = testHost(cwd);
  const names = Object.keys(await snapshotFolder(host, folder, "toolset_args.folder")).sort();
  return { names, said: host.lines.join("\n") };
}

test("takes the working tree, less what git ignores and what runs leave", async () => {
  const cwd = scratch();
  commitFiles(cwd, {
    ".gitignore": "dist/\n*.log\n",
    ...empty("a.js", "gone.js", "src/jobs/b.js"),
  });
  commitFiles(`${cwd}/vendor`, { ".gitignore": "out\n", ...empty("c.js", "out") });
  writeFiles(
    cwd,
    empty("new é.js", "dist/x.js", "src/x.log", "runs/1/plan.json", "jobs/1.log.txt"),
  );
  writeFiles(cwd, empty("node_modules/x/i.js", "src/node_modules/y/i.js"));
  rmSync(`${cwd}/gone.js`);
  symlinkSync("nowhere", `${cwd}/broken`);
  expect(await taken(cwd)).toEqual({
    names: [".gitignore", "a.js", "new é.js", "src/jobs/b.js", "vendor/.gitignore", "vendor/c.js"],
    said: "",
  });
  expect((await taken(cwd, "src")).names).toEqual(["jobs/b.js"]);
});

test.each(["dist", "dist/server"])("takes all of %s, which git ignores whole", async (folder) => {
  const cwd = scratch();
  commitFiles(cwd, { ".gitignore": "dist/\n" });
  writeFiles(cwd, empty(`${folder}/x.js`, `${folder}/lib/y.js`, `${folder}/.env`));
  expect((await taken(cwd, folder)).names).toEqual(["lib/y.js", "x.js"]);
});

test.each(["committed", "in no repository"])("leaves out files of secrets, %s", async (how) => {
  const secrets = [".env", ".env.local", ".envrc", "api/.env", "api/prod.env", ".netrc"];
  const files = {
    ...empty(...secrets, ".env.example", "env.js"),
    ".npmrc": "//npm.test/:_authToken=${NPM_TOKEN}\n",
    "api/.npmrc": "//npm.test/:_authToken = dummy\n",
  };
  const cwd = scratch(files);
  if (how === "committed") commitFiles(cwd, {});
  const { names, said } = await taken(cwd);
  expect(names).toEqual([".env.example", ".npmrc", "env.js"]);
  for (const name of [...secrets, "api/.npmrc"]) expect(said).toContain(` ${name},`);
  expect(said).toMatch(/^toolset_args.folder: left out/);
});

test('folder = "." is prepared into itself, twice, with no .env, no task file and no output', async () => {
  const arm = { toolset: "mcp", args: { folder: ".", command: "node" } };
  const cwd = shopCatalog({ arm }, { files: { "server.js": "", ".env": "KEY=dummy" } });
  for (let round = 0; round < 2; round++) {
    const { exitCode, stderr } = await bench(["prepare", "shop", "--out", "out"], { cwd });
    expect(exitCode, stderr).toBe(0);
    const copied = readdirSync(`${cwd}/out/arm/kettle/environment/installs/01-mcp-server`);
    expect(copied).toEqual([".install.sh", "arms", "benchmarks", "server.js"]);
  }
});

test("leaves out lists of tasks in every format and encoding, and keeps an app's own data", async () => {
  const toml = '[[tasks]]\r\nid = "a"\r\ngoal = "Find it."\r\n';
  const cwd = scratch({
    "a.toml": Buffer.from(`\ufeff${toml}`, "utf16le"),
    "b.jsonl": '{"id": "a", "ques": "Find it."}',
    "c.json": '[{"goal": "Find it.", "expect": {"answer": ["4"]}}]',
    "evals.json": '[{"messages": [], "expectedCall": []}]',
    "todo.toml": '[[tasks]]\ntitle = "Buy milk"\n',
    "savings.json": '{"goal": 500}',
  });
  expect((await taken(cwd)).names).toEqual(["savings.json", "todo.toml"]);
});

test("a local repository gives its checked-out commit, with links and submodules but no answers", async () => {
  const arm = { toolset: "mcp", args: { repository: ".", command: "node" } };
  const cwd = shopCatalog({ arm }, { files: { "server.js": "on main" } });
  commitFiles(`${cwd}/vendor`, { "lib.js": "vendored" });
  symlinkSync("server.js", `${cwd}/main.js`);
  symlinkSync(scratch({ "key.txt": "dummy" }), `${cwd}/elsewhere`);
  commitFiles(cwd, {});
  await git(testHost(cwd), ["switch", "--quiet", "--create", "feature"]);
  commitFiles(cwd, { "server.js": "on the branch" });
  const { exitCode, stderr } = await bench(["prepare", "shop", "--out", "out"], { cwd });
  expect(exitCode, stderr).toBe(0);
  const copy = `${cwd}/out/arm/kettle/environment/installs/01-mcp-server`;
  expect(readdirSync(copy).join(" ")).toBe(".install.sh arms benchmarks main.js server.js vendor");
  expect(readlinkSync(`${copy}/main.js`)).toBe("server.js");
  expect(readFileSync(`${copy}/main.js`, "utf8")).toBe("on the branch");
  expect(readFileSync(`${copy}/vendor/lib.js`, "utf8")).toBe("vendored");
});

test("a repository by URL loses the same files as the checkout that it is a copy of", async () => {
  const remote = `${scratch()}/shop.git`;
  const from = (repository: string) => ({
    toolset: "mcp",
    args: { repository, command: "node", build: "ls -A tasks > seen-by-build" },
  });
  const files = {
    ...empty("server.js", ".env", "suites/own/suite.ts", "tasks/checks/ok", "tasks/notes.md"),
    "todo.toml": '[[tasks]]\ntitle = "Buy milk"\n',
    "more/list.jsonl": '{"id": "a", "ques": "Find it."}',
  };
  const task = { check_files: "checks", expect: { command: "$CHECKS/ok" }, serve: { folder: "s" } };
  const cwd = shopCatalog(
    { local: from("."), url: from(`file://${remote}`) },
    { url: "/", task, files: { ...files, "tasks/s/index.html": "" } },
  );
  commitFiles(cwd, {});
  const host = testHost(cwd);
  await git(host, ["clone", "--quiet", "--bare", ".", remote]);
  await git(host, ["remote", "add", "origin", remote]);
  const out = scratch();
  const { exitCode, stderr } = await bench(["prepare", "shop", "--out", out], { cwd });
  expect(exitCode, stderr).toBe(0);
  const [local, url] = ["local", "url"].map((arm) => {
    const dir = `${out}/${arm}/kettle/environment/installs/01-mcp-server`;
    execaSync("bash", [".install.sh"], { cwd: dir, env: host.env, extendEnv: false });
    expect(readFileSync(`${dir}/seen-by-build`, "utf8")).toBe("notes.md\ns\n");
    return [readdirSync(dir).join(" "), readdirSync(dir, { recursive: true }).sort()];
  });
  expect(url).toEqual(local);
  expect(url[0]).toBe(".install.sh arms benchmarks seen-by-build server.js tasks todo.toml");
});
