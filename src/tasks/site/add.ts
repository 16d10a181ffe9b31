/** The suite's side of a site that each trial serves for itself. */
import { quote as shellQuote } from "shlex";
import type { TaskDraft } from "../../contracts/draft.js";

interface Site {
  command?: string;
  path: string;
  /** Commands to run once it is up, before it is opened. Each gets its origin as a last argument. */
  first?: string[];
}

/** Starts the site from the task's files in `site/`, and opens `path` on it. */
export function addSite(draft: TaskDraft, { command, path, first = [] }: Site): void {
  draft.addProgram("serve-site");
  draft.addProgram("open-start-url");
  draft.addSetupStep(
    [
      `origin="$(serve-site start${command ? ` ${shellQuote(command)}` : ""})"`,
      ...first.map((line) => `${line} "$origin"`),
      `open-start-url "$origin"${shellQuote(path)}`,
    ].join("\n"),
  );
}
