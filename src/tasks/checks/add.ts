/** The suite's side of checks. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { Suite } from "../../contracts/plugin.js";
import { PAGE_LOG } from "../../formats/page-log.js";
import { EXPECT_FILE, UNCHECKED_FILE, WATCH_TABS_FILE } from "./files.js";
import type { Expectation, Unchecked } from "./files.js";
import { checksOn } from "./schema.js";

/** A call that came before the watcher was ready would be missed. */
const AWAIT_WATCHER = `for _ in {1..300}; do
  grep -qs '"watching"' "$BENCH_ROOT/logs/agent/${PAGE_LOG}" && break
  sleep 0.1
done`;

/** A server that is installed from the user's repository brings that repository's task files. */
const REMOVE_TASK_FILES = String.raw`for install in "$BENCH_TOOLS"/*/; do
  [ -d "$install" ] || continue
  find "$install" -name node_modules -prune -o -type f -iname '*.toml' \
    -exec grep -qsE '\[\[ *tasks *\]\]' {} \; -exec grep -qsw expect {} \; -exec rm -f {} \; || true
done`;

/** Has the task scored by its checks, if it has any, and by the agent's `finalize` call. */
export function addVerifier(draft: TaskDraft, expectation?: Expectation): void {
  draft.addProgram("finalize-verifier");
  draft.setVerifier("finalize-verifier");
  if (!expectation) return;
  draft.addTestFile(EXPECT_FILE, JSON.stringify(expectation));
  draft.addSetupStep(REMOVE_TASK_FILES);
  const reads = (subject: "tab" | "calls"): boolean =>
    checksOn(subject, expectation.expect).length > 0;
  if (reads("tab")) draft.addSetupStep(`: >"$BENCH_TASK/${WATCH_TABS_FILE}"`);
  if (reads("calls")) draft.addSetupStep(AWAIT_WATCHER);
}

/** A check that could not run says nothing of the agent, so the trial gets no score. */
export const classifyUnchecked: Suite["classify"] = ({ notes }) => {
  const note = notes[UNCHECKED_FILE] as Unchecked | undefined;
  return note && { status: note.status === "ungraded" ? "ungraded" : "infra", reason: note.reason };
};
