import { quote as shellQuote } from "shlex";
import type { TaskDraft } from "../../contracts/draft.js";
import type { StorageState } from "../../formats/storage-state.js";
import { addVerifier } from "../checks/add.js";
import type { Expectation } from "../checks/files.js";
import { resolveExpect } from "../checks/schema.js";
import { placeholderFault, resolveDates } from "../dates.js";
import { addFinalize } from "../finalize.js";
import type { TomlTask } from "./task.js";
import { unescaped } from "./secrets.js";
import { addStorageState } from "../sign-in/add.js";
import { addSite } from "../site/add.js";

const STANDING_RULES = [
  "Work in the browser's one open tab, and take your answer from the site, never from memory.",
  "Nobody can answer questions. Where the task leaves a choice open, make it and say so.",
];
/** A served site is the trial's own copy, where nothing needs guarding. */
const LIVE_RULES = STANDING_RULES.toSpliced(
  1,
  0,
  "Unless the task says so, do not pay, book, sign in, create an account or post anything.",
);

/** Fills in a Harbor task: the instruction, the open start page, `finalize` and its verifier. */
export function generateTask(
  draft: TaskDraft,
  task: TomlTask,
  score: Expectation["score"],
  today: string,
  state?: StorageState,
): void {
  const dated = (text: string): string => resolveDates(text, today);
  const prompt = (text: string): string => unescaped(dated(text));
  const rules = [...task.rules.map(prompt), ...(task.serve ? STANDING_RULES : LIVE_RULES)];
  draft.addInstructions(task.isImported ? task.goal : prompt(task.goal));
  const page = task.serve ? `the site's page ${task.startUrl}` : task.startUrl;
  draft.addInstructions(`The browser is already open at ${page}`);
  draft.addInstructions(["Rules:", ...rules.map((rule) => `- ${rule}`)].join("\n"));
  addFinalize(draft);
  draft.facts = task.facts.map(dated);
  // Code has double braces of its own.
  draft.solution = task.solution?.replace(/\{\{[^{}]*\}\}/g, (text) =>
    task.isImported || placeholderFault(text) ? text : dated(text),
  );

  Object.assign(draft.metadata, {
    site: task.site,
    start_url: task.startUrl,
    namespace: task.site,
    actions: task.actions,
    ...(task.toolPathFilter && { tool_path_filter: task.toolPathFilter }),
    ...(task.kind && { kind: task.kind }),
  });

  draft.addProgram("open-start-url");
  if (task.setup) draft.addProgram("run-setup");
  const first = [
    ...(task.setup ? [`run-setup ${shellQuote(task.setup)}`] : []),
    ...(state ? [addStorageState(draft, state)] : []),
  ];
  if (task.serve) addSite(draft, { command: task.serve.command, path: task.startUrl, first });
  else draft.addSetupStep([...first, `open-start-url ${shellQuote(task.startUrl)}`].join("\n"));
  const expect = task.expect && resolveExpect(task.expect, today);
  const asksForVersion = (expect?.answer && /\bversions?\b/i.test(task.goal)) || undefined;
  addVerifier(draft, expect && { expect, score, ignoresClaim: task.isImported, asksForVersion });
}
