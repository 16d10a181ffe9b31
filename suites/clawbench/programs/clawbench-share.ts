/**
 * Copies a folder to the same path on the browser's machine. Kernel runs an agent's Playwright
 * code there, outside the task's container, so a file upload could not otherwise find the résumé.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pRetry, { AbortError } from "p-retry";
import { messageOf } from "../../../src/util/errors.js";
import { connection, runMain } from "../../../src/programs/lib/task.js";

runMain(async () => {
  const folder = process.argv[2] ?? "";
  const { base_url, cdp_ws_url } = connection();
  // A local browser shares the task's files.
  if (!base_url) return;
  const jwt = new URL(cdp_ws_url).searchParams.get("jwt") ?? "";

  const put = async (route: string, query: object, type: string, body: BodyInit): Promise<void> => {
    const search = new URLSearchParams({ ...query, jwt });
    const attempt = async (): Promise<void> => {
      const { ok, status } = await fetch(`${base_url.replace(/\/+$/, "")}/fs/${route}?${search}`, {
        method: "PUT",
        headers: { "Content-Type": type },
        body,
        signal: AbortSignal.timeout(30_000),
      });
      if (ok) return;
      const message = `${route} gave HTTP ${status}`;
      throw status === 429 || status >= 500 ? new Error(message) : new AbortError(message);
    };
    await pRetry(attempt, { retries: 2, minTimeout: 500 }).catch((error: unknown) => {
      throw new Error(`${folder} was not copied to the browser: ${messageOf(error)}`);
    });
  };

  await put("create_directory", {}, "application/json", JSON.stringify({ path: folder }));
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    await put("write_file", { path }, "application/octet-stream", readFileSync(path));
  }
});
