/** The suite's side of a site that each trial serves for itself. */
import { quote as shellQuote } from "shlex";
import type { TaskDraft } from "../../contracts/draft.js";

/** Starts the site from the task's files in `site/`, and opens `path` on it. */
export function addSite(draft: TaskDraft, site: { command?: string; path: string }): void {
  const command = site.command ? ` ${shellQuote(site.command)}` : "";
  draft.addProgram("serve-site");
  draft.addProgram("open-start-url");
  draft.addSetupStep(
    `origin="$(serve-site start${command})"\nopen-start-url "$origin"${shellQuote(site.path)}`,
  );
}
