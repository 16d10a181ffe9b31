import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { initProject } from "../../src/operations/init/index.js";
import { select } from "../../src/plan/select.js";
import { loadTasks } from "../../src/tasks/file/load.js";
import { filesOf } from "../support/manual.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";

const CASE = {
  messages: [{ role: "user", content: "Add" }],
  expectedCall: [{ functionName: "add" }],
};

it("compares a site without and with its tools, and runs its evals.json with them", async () => {
  const cwd = scratch({
    'my "app"/shop/index.html': "<title>\n  Ada's shop </title>",
    'my "app"/evals.json': JSON.stringify([CASE]),
  });
  initProject(cwd, { site: 'my "app"/' });
  const served = { serve: { folder: `${cwd}/my "app"` } };
  expect(loadTasks(`${cwd}/tasks`)).toMatchObject([
    { ...served, startUrl: "/shop/", expect: { answer: ["Ada's shop"] } },
  ]);
  expect(await select(testHost(cwd), "my-benchmark", {})).toMatchObject({
    environment: "local",
    arms: [
      { name: "without-tools", agent: "basic", webmcp: undefined },
      { name: "with-tools", agent: "basic", webmcp: true },
    ],
  });
  expect(await select(testHost(cwd), "evals", {})).toMatchObject({
    arms: [{ name: "with-tools" }],
    tasks: [{ ...served, id: "case-1", expectedTools: ["add"] }],
  });
});

it("starts a site that has a server, in a browser whose WebMCP can be turned off", async () => {
  const cwd = scratch({ "package.json": '{ "scripts": { "start": "node server.js" } }' });
  initProject(cwd, { site: ".", agent: "codex" });
  expect(await select(testHost(cwd), "my-benchmark", {})).toMatchObject({
    browser: "chromium",
    tasks: [{ serve: { folder: cwd, command: "npm install && npm start" } }],
  });
});

it.each([
  ["nowhere", /"nowhere" is no folder/],
  ["docs", /docs has no index.html/],
])("writes nothing for --site %s", (site, message) => {
  const cwd = scratch({ "docs/notes.txt": "" });
  expect(() => initProject(cwd, { site })).toThrow(message);
  expect(readdirSync(cwd)).toEqual(["docs"]);
});

it("takes the site and the tasks that its guide shows", async () => {
  const cwd = scratch();
  writeFiles(cwd, filesOf("docs/guides/webmcp.md"));
  initProject(cwd, { site: "site" });
  const { tasks } = await select(testHost(cwd), "my-benchmark", {});
  expect(tasks.map(({ expectedTools }) => expectedTools)).toEqual([undefined, ["add_item"]]);
});
