/** Serves the trial's page on `$PORT`. The first question about its episode starts that. */
import { readFileSync, rmSync } from "node:fs";
import { type Cdp, connectCdp } from "../../../src/programs/lib/cdp.js";
import { frontTab } from "../../../src/programs/lib/tab.js";
import { runMain, taskFile } from "../../../src/programs/lib/task.js";
import { SITE_FOLDER } from "../../../src/programs/lib/site.js";
import { within } from "../../../src/util/wait.js";
import { PAGE_FILE } from "../files.js";
import { offerEpisode } from "./lib/control.js";
import { episodeSite } from "./lib/server.js";

const inTime = <T>(work: Promise<T>): Promise<T> => within(AbortSignal.timeout(60_000), work);

runMain(async () => {
  const html = readFileSync(taskFile(PAGE_FILE), "utf8");
  // Some tools can open a file of the task, and this one holds the scoring.
  rmSync(taskFile(PAGE_FILE));
  const { episode, server, start } = episodeSite(html, SITE_FOLDER);
  const begin = async (): Promise<Cdp> => {
    const cdp = await connectCdp();
    await start(cdp, await frontTab(cdp));
    return cdp;
  };
  let started: Promise<Cdp> | undefined;
  await offerEpisode(async () => {
    const cdp = await (started ??= inTime(begin()));
    // With no result and no browser, the agent may never have had its chance.
    if (episode.reward === null && !episode.forged) await inTime(cdp.send("Browser.getVersion"));
    return episode;
  });
  server.listen(Number(process.env.PORT), process.env.HOST);
});
