/** The agent of `bench check`. It runs the task's solution if it was given one, or else only looks. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { PLAYER_NOTE, type PlayerNote } from "../formats/task-check.js";
import { type Solution, SOLUTION_FILE } from "../tasks/solution.js";
import { within } from "../util/wait.js";
import { connectCdp } from "./lib/cdp.js";
import { runScripted } from "./lib/scripted.js";
import { solve } from "./lib/solve.js";
import { frontTab, inTab } from "./lib/tab.js";
import { connection, inTask, taskFile } from "./lib/task.js";

/** A page that is busy, or shows a dialog, answers nothing. */
const LOOK_MS = 10_000;
const LOOK = `({
  url: location.href,
  status: performance.getEntriesByType("navigation")[0]?.responseStatus || null,
  title: document.title,
  text: document.body?.innerText.slice(0, 2000) ?? "",
})`;

runScripted(async () => {
  const path = taskFile(SOLUTION_FILE);
  if (!existsSync(path)) return leave({ start: await startPage() });
  const solution = JSON.parse(readFileSync(path, "utf8")) as Solution;
  return solve(solution, (error) => leave({ error }));
});

function leave(note: PlayerNote): void {
  writeFileSync(inTask(`/logs/agent/${PLAYER_NOTE}`), JSON.stringify(note));
}

async function startPage(): Promise<PlayerNote["start"]> {
  const cdp = await connectCdp(connection().cdp_ws_url);
  const ask = { expression: LOOK, returnByValue: true };
  const look = async (): Promise<{ result: { value?: PlayerNote["start"] } }> =>
    inTab(cdp, await frontTab(cdp), (session) => cdp.send("Runtime.evaluate", ask, session));
  try {
    return (await within(AbortSignal.timeout(LOOK_MS), look())).result.value;
  } catch {
    return undefined;
  } finally {
    cdp.close();
  }
}
