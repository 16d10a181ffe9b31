/** The suite's side of checks. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { Suite } from "../../contracts/plugin.js";
import { EXPECT_FILE, type Expectation, type Unchecked, UNCHECKED_FILE } from "./files.js";
import { checksOn } from "./schema.js";

/** For the rest of set-up, which comes before the agent's time starts. */
const SPARE_SECONDS = 300;

/** A server that is installed from the user's repository brings that repository's task files. */
const REMOVE_TASK_FILES = String.raw`for install in "$BENCH_TOOLS"/*/; do
  [ -d "$install" ] || continue
  find "$install" -name node_modules -prune -o -type f -iname '*.toml' \
    -exec grep -qsE '\[\[ *tasks *\]\]' {} \; -exec grep -qsw expect {} \; -exec rm -f {} \; || true
done`;

/** Has the task scored by its checks, if it has any, and by the agent's `finalize` call. */
export function addVerifier(draft: TaskDraft, expectation?: Expectation): void {
  draft.addProgram("finalize-verifier");
  draft.addProgram("watch-tabs");
  draft.setVerifier("finalize-verifier");
  if (!expectation) return;
  draft.addTestFile(EXPECT_FILE, JSON.stringify(expectation));
  draft.addSetupStep(REMOVE_TASK_FILES);
  if (checksOn("tab", expectation.expect).length === 0) return;
  const seconds = draft.info.timeLimitSeconds + SPARE_SECONDS;
  draft.addSetupStep(`watch-tabs ${seconds} </dev/null >/dev/null 2>&1 &`);
}

/** A check that could not run says nothing of the agent, so the trial gets no score. */
export const classifyUnchecked: Suite["classify"] = ({ notes }) => {
  const note = notes[UNCHECKED_FILE] as Unchecked | undefined;
  return note && { status: note.status === "ungraded" ? "ungraded" : "infra", reason: note.reason };
};
