import { quote as shellQuote } from "shlex";
import type { TaskDraft } from "../../contracts/draft.js";
import { addVerifier } from "../checks/add.js";
import type { Expectation } from "../checks/files.js";
import { resolveDates } from "../dates.js";
import { addFinalize } from "../finalize.js";
import type { TomlTask } from "./load.js";
import { addSite } from "../site/add.js";

const STANDING_RULES = [
  "Work in the browser's one open tab, and take your answer from the site, never from memory.",
  "Unless the task says so, do not pay, book, sign in, create an account or post anything.",
  "Nobody can answer questions. Where the task leaves a choice open, make it and say so.",
];

/** Fills in a Harbor task: the instruction, the open start page, `finalize` and its verifier. */
export function generateTask(
  draft: TaskDraft,
  task: TomlTask,
  score: Expectation["score"],
  today: string,
): void {
  const dated = (text: string): string => resolveDates(text, today);
  const rules = [...task.rules.map(dated), ...STANDING_RULES];
  draft.addInstructions(dated(task.goal));
  const page = task.serve ? `the site's page ${task.startUrl}` : task.startUrl;
  draft.addInstructions(`The browser is already open at ${page}`);
  draft.addInstructions(["Rules:", ...rules.map((rule) => `- ${rule}`)].join("\n"));
  addFinalize(draft);
  draft.facts = task.facts.map(dated);

  Object.assign(draft.metadata, {
    site: task.site,
    start_url: task.startUrl,
    namespace: task.site,
    actions: task.actions,
    ...(task.toolPathFilter && { tool_path_filter: task.toolPathFilter }),
    ...(task.kind && { kind: task.kind }),
  });

  draft.addProgram("open-start-url");
  if (task.serve) addSite(draft, { command: task.serve.command, path: task.startUrl });
  else draft.addSetupStep(`open-start-url ${shellQuote(task.startUrl)}`);
  const expect = task.expect && {
    ...task.expect,
    answer: task.expect.answer?.map(dated),
    page: task.expect.page?.map(dated),
  };
  addVerifier(draft, expect && { expect, score });
}
