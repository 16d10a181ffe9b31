/** `watch-tabs SECONDS` notes which tab was used last, until the verifier starts or time is up. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { connectCdp } from "../../../src/programs/lib/cdp.js";
import { connection, inTask, runMain } from "../../../src/programs/lib/task.js";
import { EXPECT_FILE } from "../checks/files.js";
import { saveUsage, type Usage, usageAfter } from "./lib/tab-usage.js";

const PAUSE_MS = 250;

runMain(async () => {
  // An open connection keeps a cloud browser awake, so it must end even if the trial is abandoned.
  setTimeout(() => process.exit(), Number(process.argv[2]) * 1000).unref();
  const cdp = await connectCdp(connection().cdp_ws_url);
  let usage: Usage = { tabs: [] };
  while (!existsSync(inTask(`/tests/${EXPECT_FILE}`))) {
    // A look fails when a tab closes under it.
    const next = await usageAfter(cdp, usage).catch(() => usage);
    if (!isDeepStrictEqual(next, usage)) saveUsage((usage = next));
    await sleep(PAUSE_MS);
  }
  cdp.close();
});
