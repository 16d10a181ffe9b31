import { expect, it } from "vitest";
import type { RunRequest } from "../../src/formats/request.js";
import { select } from "../../src/plan/select.js";
import { scratch, testHost } from "../support/scratch.js";

function choose(options: RunRequest, { settings = "", toolset = "playwright-mcp" } = {}) {
  const cwd = scratch({
    "benchmarks/b.toml": `suite = "toml-tasks"\narms = ["a"]\n${settings}`,
    "arms/a.toml": `agent = "scripted"\ntoolset = "${toolset}"`,
    "tasks/live.toml":
      'start_url = "https://shop.test/"\ntasks = [{ id = "live", goal = "Look." }]',
    "tasks/own.toml": 'serve = { folder = "site" }\ntasks = [{ id = "own", goal = "Look." }]',
    "tasks/site/index.html": "Shop",
  });
  return select(testHost(cwd), "b", { tasks: ["live"], ...options });
}

it.each<[RunRequest, string, string, string]>([
  [{}, "", "kernel", "kernel"],
  [{ env: "docker" }, "", "docker", "chromium"],
  [{ env: "docker", browser: "kernel" }, "", "docker", "kernel"],
  [{}, 'env = "docker"\nbrowser = "kernel"', "docker", "kernel"],
  [{ env: "local" }, 'env = "docker"\nbrowser = "kernel"', "local", "chromium"],
])("%j over %j is %s with %s", async (options, settings, environment, browser) => {
  expect(await choose(options, { settings })).toMatchObject({ environment, browser });
});

it("refuses a browser that the sandbox lacks", async () => {
  await expect(choose({ env: "local", browser: "kernel" })).rejects.toThrow(/Use --env docker/);
  await expect(choose({}, { settings: 'browser = "chromium"' })).rejects.toThrow(
    /b\.toml: browser: cannot be "chromium" in the kernel environment/,
  );
});

it.each(["kernel-mcp-local", "xwebmcp"])("%s needs a Kernel browser", async (toolset) => {
  await expect(choose({ env: "docker" }, { toolset })).rejects.toThrow(
    /a\.toml: its toolset works through Kernel's API.*--browser kernel/,
  );
  await choose({ env: "docker", browser: "kernel" }, { toolset });
});

it("refuses a served site that the browser cannot reach", async () => {
  await expect(choose({ env: "docker", browser: "kernel", tasks: undefined })).rejects.toThrow(
    /cannot reach a site that is served .* "own".*choose the other tasks/,
  );
});
