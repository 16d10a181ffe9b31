/** The scripted agent of a replay: makes a stored trial's calls again, in order. */
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { mapRefs, quotes, renumbered, targetsIn } from "../formats/element-refs.js";
import { NESTED_CALL_LOG, type NestedCallLine } from "../formats/logs.js";
import { REPLAY_NOTE, REPLAY_SCRIPT } from "../formats/replay-files.js";
import type { ReplayNote, ReplayScript, ReplayStep } from "../formats/replay-files.js";
import { messageOf } from "../util/errors.js";
import { canonicalJson } from "../util/hash.js";
import { carriedIds } from "./lib/carry-ids.js";
import { type Cdp, withBrowser } from "./lib/cdp.js";
import { runScripted } from "./lib/scripted.js";
import { frontTab } from "./lib/tab.js";
import { agentLog, connection, inTask, jsonAt, taskFile } from "./lib/task.js";

/** The host tells calls apart by their times, in whole milliseconds. */
const LEAST_PAUSE_MS = 3;

runScripted(async (tools) => {
  const script = jsonAt<ReplayScript>(taskFile(REPLAY_SCRIPT))!;
  const offered = nestedTools();
  const schemas = Object.entries({ ...(await tools.inputSchemas()), ...offered });
  const note: ReplayNote = {
    steps: [],
    tools: schemas.map(([name, schema]) => ({ name, inputSchema: canonicalJson(schema) })),
  };
  // Saved after every call, as the time limit may end this process.
  const save = (): void =>
    writeFileSync(inTask(`/logs/agent/${REPLAY_NOTE}`), JSON.stringify(note));
  const changed = new Map(script.origin ? [[script.origin, await withBrowser(siteOrigin)]] : []);
  const seen: { stored: string; fresh: string }[] = [];
  /** Undefined for an element that the trial was shown and this play was not. */
  const currentRef = (ref: string): string | undefined => {
    const shown = seen.findLast(({ stored }) => quotes(stored, ref));
    return shown ? renumbered(shown.stored, shown.fresh, ref) : ref;
  };
  const showsNothing = ({ result }: ReplayStep): void => {
    if (script.isLive && result) seen.push({ stored: result, fresh: "" });
  };
  let stopped: string | undefined;

  for (const step of script.steps) {
    const missing = step.nested.find((name) => !Object.hasOwn(offered, name));
    // The old ref may now name any other element, and later calls would meet another page.
    const gone = script.isLive && targetsIn(step.arguments).find((ref) => !currentRef(ref));
    if (gone) stopped ??= `The live site no longer shows the element ${gone}, so the play stopped.`;
    const skipped =
      step.skip ?? stopped ?? (missing && `It calls ${missing}, which this task is not offered.`);
    if (skipped) {
      note.steps.push({ skipped });
      showsNothing(step);
      continue;
    }
    await sleep(Math.max(step.pauseMs, LEAST_PAUSE_MS));
    const log: { sentAt: string; error?: string } = { sentAt: new Date().toISOString() };
    note.steps.push(log);
    save();
    try {
      const given = argumentsOf(step, changed, (ref) => currentRef(ref) ?? ref);
      const { text } = await tools.call(step.server, step.tool, given);
      if (step.result) seen.push({ stored: step.result, fresh: text });
      for (const [old, current] of carriedIds(step.result ?? "", text)) changed.set(old, current);
    } catch (error) {
      log.error = messageOf(error);
      showsNothing(step);
    }
  }
  save();
});

function argumentsOf(
  step: ReplayStep,
  changed: Map<string, string>,
  currentRef: (ref: string) => string,
): Record<string, unknown> {
  let json = JSON.stringify(mapRefs(step.arguments, currentRef));
  for (const [old, current] of changed) json = json.replaceAll(old, () => current);
  const session = step.sessionArguments.map((name) => [name, connection().session_id] as const);
  return { ...(JSON.parse(json) as object), ...Object.fromEntries(session) };
}

/** Set-up has opened the task's site. */
async function siteOrigin(cdp: Cdp): Promise<string> {
  const { targetInfo } = await cdp.send("Target.getTargetInfo", { targetId: await frontTab(cdp) });
  return new URL(targetInfo.url).origin;
}

/** The tools that the toolset offers for nested calls, each with its input schema if that is known. */
function nestedTools(): Record<string, unknown> {
  const offers = agentLog<NestedCallLine>(NESTED_CALL_LOG).filter(
    (line) => line.event === "registered",
  );
  return Object.fromEntries(
    offers.flatMap(({ namespace, tools, inputSchemas }) =>
      tools.map((tool) => [`${namespace}/${tool}`, inputSchemas?.[tool] ?? null]),
    ),
  );
}
