/** The agent of `bench check`. It runs the task's solution if it was given one, or else only looks. */
import { writeFileSync } from "node:fs";
import { PLAYER_NOTE, type PlayerNote } from "../formats/task-check.js";
import { type Solution, SOLUTION_FILE } from "../tasks/solution.js";
import { withBrowser } from "./lib/cdp.js";
import { runScripted } from "./lib/scripted.js";
import { solve } from "./lib/solve.js";
import { frontTab, valueIn } from "./lib/tab.js";
import { inTask, jsonAt, taskFile } from "./lib/task.js";

const LOOK_MS = 10_000;
const LOOK = `({
  url: location.href,
  status: performance.getEntriesByType("navigation")[0]?.responseStatus || null,
  title: document.title,
  text: document.body?.innerText.slice(0, 2000) ?? "",
})`;

runScripted(async () => {
  const solution = jsonAt<Solution>(taskFile(SOLUTION_FILE));
  if (solution) return solve(solution, (error) => leave({ error }));
  await withBrowser(async (cdp) => {
    const tab = await frontTab(cdp).catch(() => "");
    leave({ start: await valueIn(cdp, tab, LOOK, LOOK_MS) });
  });
});

function leave(note: PlayerNote): void {
  writeFileSync(inTask(`/logs/agent/${PLAYER_NOTE}`), JSON.stringify(note));
}
