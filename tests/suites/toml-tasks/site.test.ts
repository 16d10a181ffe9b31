import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { loadTasks } from "../../../src/tasks/file/load.js";
import { siteFiles } from "../../../src/tasks/site/files.js";
import { scratch, testHost } from "../../support/scratch.js";

const TASK = '[[tasks]]\nid = "mug"\ngoal = "Find it."\n';

async function served(cwd: string) {
  const context = { ...testHost(cwd), once: (_key, work) => work() };
  return Object.keys(await siteFiles(loadTasks(`${cwd}/shop.toml`)[0], context as never));
}

it("leaves task files, secrets and the output of runs out of a site", async () => {
  const hidden = [
    ".env",
    "api/.env.local",
    "prod.env",
    ".git/config",
    "node_modules/a/b.js",
    "jobs/a/result.json",
    "runs/a/plan.json",
    "out/environment/kernel-config.json",
    "out/steps/run/tests/expect.json",
  ];
  const cwd = scratch({
    ...Object.fromEntries(hidden.map((name) => [name, "hidden"])),
    "shop.toml": `serve = { folder = "." }\n${TASK}`,
    "shop.toml.bak": TASK,
    "more/other.toml": TASK,
    "index.html": "",
    "api/config.toml": "a = 1",
    "api/jobs/list.json": "[]",
  });
  symlinkSync(".env", `${cwd}/settings.txt`);
  symlinkSync("shop.toml", `${cwd}/notes.txt`);
  symlinkSync("index.html", `${cwd}/home.html`);
  symlinkSync(".", `${cwd}/again`);
  symlinkSync("..", `${cwd}/up`);
  expect(await served(cwd)).toEqual([
    "api/config.toml",
    "api/jobs/list.json",
    "home.html",
    "index.html",
  ]);
});

it.each([
  ['serve = { folder = "sight" }', "there is no folder"],
  ['serve = { folder = "site" }', 'has no page for the start_url "/"'],
])("refuses %s", async (serve, message) => {
  const cwd = scratch({
    "shop.toml": `${serve}\n${TASK}`,
    "site/a.html": "",
  });
  await expect(served(cwd)).rejects.toThrow('shop.toml: task "mug": serve: ');
  await expect(served(cwd)).rejects.toThrow(message);
});
