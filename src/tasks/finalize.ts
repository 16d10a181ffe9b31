import type { TaskDraft } from "../contracts/draft.js";
import { FINALIZE_SERVER, NO_FINALIZE_FILE } from "./outcomes.js";

const FINISHING =
  `When you are done, or cannot go on, call \`finalize\` on the \`${FINALIZE_SERVER}\` MCP ` +
  "server, once. Put what the task asks for, and nothing more, in `answer`: nothing else you " +
  "write is read as the answer. Report `success` only if you met every requirement.";

const ANSWERING = "When you are done, or cannot go on, end with your full answer.";

/** Gives the agent the `finalize` tool, and tells it to end with it, if it takes our tools at all. */
export function addFinalize(draft: TaskDraft): void {
  if (!draft.hasToolset) {
    draft.addInstructions(ANSWERING);
    draft.addTestFile(NO_FINALIZE_FILE, "");
    return;
  }
  draft.addInstructions(FINISHING);
  draft.addProgram("finalize-server");
  draft.addMcpServer({
    name: FINALIZE_SERVER,
    command: "finalize-server",
    startsEarly: true,
    requiredTools: ["finalize"],
  });
}
