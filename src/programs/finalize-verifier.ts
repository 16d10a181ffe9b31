/** Turns the task's checks and the agent's `finalize` call into rewards. */
import { CHECKS_FILE } from "../formats/checks.js";
import { inTask, jsonAt } from "./lib/task.js";
import { outcomeChecks } from "../tasks/outcomes.js";
import { EXPECT_FILE, type Expectation } from "../tasks/checks/files.js";
import { runChecks } from "./lib/verify/checks.js";
import type { Claim } from "./lib/verify/claim.js";
import { lastMessage } from "./lib/verify/last-message.js";
import { checkSiteIsUp } from "./lib/site.js";
import { runVerifier, wasFinalizeOffered, writeResult } from "./lib/verify/verifier.js";

runVerifier(scoresOf);

async function scoresOf(claim: Claim | undefined): Promise<Record<string, number>> {
  await checkSiteIsUp();
  const claimed = Number(claim?.outcome === "success");
  const byClaim: Record<string, number> = wasFinalizeOffered() ? { reward: claimed, claimed } : {};
  const expectation = jsonAt<Expectation>(inTask(`/tests/${EXPECT_FILE}`));
  if (!expectation) return byClaim;
  const { score, ignoresClaim } = expectation;
  const answer = (): string => claim?.answer || claim?.evidence || lastMessage();
  const needsClaim = score === "claimed" && wasFinalizeOffered();
  const ofClaim = ignoresClaim ? [] : outcomeChecks(claim?.outcome, needsClaim);
  const results = await runChecks(expectation, answer, ofClaim);
  writeResult(CHECKS_FILE, results);
  const checked = Number(results.every(({ ok }) => ok));
  return { ...byClaim, ...(score === "checked" && { reward: checked }), checked };
}
