/** The scripted agent. It never looks at the task's id, or at more of the page than a snapshot. */
import { runScripted } from "../../../src/programs/lib/scripted.js";
import { messageOf } from "../../../src/util/errors.js";
import { FINALIZE_SERVER } from "../../../src/tasks/outcomes.js";
import { findBrowser } from "./lib/browsers.js";
import { solve } from "./lib/skills.js";

runScripted(async (tools) => {
  const browser = await findBrowser(tools);
  const [outcome, evidence] = await solve(browser).then(
    (asked) =>
      asked ? ["success", `Done: ${asked}`] : ["failed", "I have no script for this request."],
    (error: unknown) => ["failed", messageOf(error)],
  );
  await tools.call(FINALIZE_SERVER, "finalize", { evidence, reasoning: "Scripted.", outcome });
  return evidence;
});
