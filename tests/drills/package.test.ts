/** The package as others install it. These use the committed dist/. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { REPO, scratch, testEnv, writeFiles } from "../support/scratch.js";

const env = testEnv();
const run = (cwd: string, file: string, ...args: string[]) =>
  execa(file, args, { cwd, env, extendEnv: false });

const stateOf = (dir: string) =>
  readdirSync(dir, { recursive: true }).map(
    (name) => `${name} ${statSync(join(dir, name)).mtimeMs}`,
  );

async function packed() {
  const dir = scratch();
  await run(REPO, "npm", "pack", "--pack-destination", dir);
  return join(dir, readdirSync(dir)[0]);
}

describe.each([
  ["npm pack", packed],
  ["a git URL", async () => `git+file://${REPO}`],
])("installed from %s", (_, source) => {
  it("runs the demo, writes nothing inside itself, and exports the plugin API with its types", async () => {
    const cwd = scratch({ "package.json": '{ "private": true, "type": "module" }' });
    await run(cwd, "npm", "install", await source());
    const installed = join(cwd, "node_modules/kernel-benchmarks");
    const read = (name: string) => readFileSync(join(installed, name), "utf8");
    const links = [...read("README.md").matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(
      ([, path]) => path,
    );
    expect(links.length).toBeGreaterThan(0);
    expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
    // With any of these, npm installs every development package to fetch a git URL.
    const slow = /^(build|prepare|prepack|(pre|post)?install)$/;
    const { scripts } = JSON.parse(read("package.json"));
    expect(Object.keys(scripts).filter((name) => slow.test(name))).toEqual([]);
    const before = stateOf(installed);
    const { stdout } = await run(
      cwd,
      "node_modules/.bin/bench",
      "run",
      "demo",
      "--tasks",
      "cart-remove",
    );
    expect(stdout).toMatch(/demo-wide +1\/1/);
    expect(stateOf(installed)).toEqual(before);

    const plugin = `import { defineToolset, z } from "kernel-benchmarks";
      export default defineToolset({ description: "", args: z.object({ note: z.string() }),
        apply(task, { args }) { task.addInstructions(args.FIELD); } });`;
    writeFiles(cwd, {
      "good.ts": plugin.replace("FIELD", "note"),
      "bad.ts": plugin.replace("FIELD", "nope"),
    });
    const tsc = [
      `${REPO}/node_modules/.bin/tsc`,
      "--strict",
      "--noEmit",
      "--skipLibCheck",
      "--module",
      "nodenext",
    ];
    const checked = await run(cwd, ...tsc, "good.ts", "bad.ts").catch((error) => error);
    expect(checked.stdout).toMatch(/^bad\.ts.*'nope' does not exist[^\n]*$/);
    const imported = await run(
      cwd,
      "node",
      "-e",
      'import("kernel-benchmarks").then((api) => console.log(typeof api.defineSuite))',
    );
    expect(imported.stdout).toBe("function");
  });
});
