/** `serve` serves the trial's page on `$PORT`; `wait` returns once its episode has started. */
import { readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runMain, taskFile } from "../../../src/programs/lib/task.js";
import { SITE_FOLDER } from "../../../src/programs/lib/site.js";
import { PAGE_FILE } from "../files.js";
import { askEpisode, offerEpisode } from "./lib/control.js";
import { episodeSite } from "./lib/server.js";

const START_SECONDS = 60;

runMain(() => {
  const command = { serve, wait }[process.argv[2] ?? ""];
  if (!command) throw new Error("Usage: miniwob-site serve|wait");
  return command();
});

async function serve(): Promise<void> {
  const html = readFileSync(taskFile(PAGE_FILE), "utf8");
  // Some tools can open a file of the task, and this one holds the scoring.
  rmSync(taskFile(PAGE_FILE));
  const { episode, server } = episodeSite(html, SITE_FOLDER);
  await offerEpisode(episode);
  server.listen(Number(process.env.PORT), process.env.HOST);
}

async function wait(): Promise<void> {
  const deadline = Date.now() + START_SECONDS * 1000;
  while ((await askEpisode()).goal === null) {
    if (Date.now() > deadline) {
      throw new Error(`The page did not start its task within ${START_SECONDS} s.`);
    }
    await sleep(50);
  }
}
