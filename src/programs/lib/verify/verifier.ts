/** What every verifier of a task with `finalize` does, whatever it checks. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWERED, CHECKS_FILE, SCORES } from "../../../formats/checks.js";
import { inTask, runMain } from "../task.js";
import { type Unchecked, UNCHECKED_FILE } from "../../../tasks/checks/files.js";
import { FINALIZE_FILE, NO_FINALIZE_FILE, OUTCOMES } from "../../../tasks/outcomes.js";
import { type Claim, claimText, readClaim } from "./claim.js";
import { lastMessage } from "./last-message.js";

const DIR = inTask("/logs/verifier");

/** The trial ran as it should, and what it left can be read in two ways. Another try would not tell. */
export class Unclear extends Error {}

/** Where it was not, the agent's claim is unknown, and not a claim of failure. */
export function wasFinalizeOffered(): boolean {
  return !existsSync(inTask(`/tests/${NO_FINALIZE_FILE}`));
}

/**
 * Runs a verifier's body. `scoresOf` throws when the trial cannot be scored fairly. `ownNotes` are
 * further files that it may write.
 */
export function runVerifier(
  scoresOf: (claim: Claim | undefined) => Promise<Record<string, number>>,
  ownNotes: string[] = [],
): void {
  runMain(async () => {
    mkdirSync(DIR, { recursive: true });
    // The agent can write to this folder too.
    const own = ["reward.json", "reward.txt", FINALIZE_FILE, CHECKS_FILE, UNCHECKED_FILE];
    for (const name of [...own, ...ownNotes]) {
      rmSync(join(DIR, name), { recursive: true, force: true });
    }
    const claim = readClaim();
    if (claim) writeFileSync(join(DIR, FINALIZE_FILE), claimText(claim));
    const scores = await scoresOf(claim).catch((error: Error) => {
      const note: Unchecked =
        error instanceof Unclear
          ? { reason: error.message, status: "ungraded" }
          : { reason: `The trial could not be checked. ${error.message}` };
      writeResult(UNCHECKED_FILE, note);
      return {};
    });
    if (!wasFinalizeOffered()) {
      const evidence = lastMessage();
      if (evidence) writeResult(FINALIZE_FILE, { evidence });
      const known = Object.entries(scores).filter(([name]) => name !== SCORES.claimed);
      writeResult("reward.json", {
        ...Object.fromEntries(known),
        [ANSWERED]: Number(evidence !== ""),
      });
      return;
    }
    const outcomes = OUTCOMES.map((name) => [`outcome_${name}`, Number(claim?.outcome === name)]);
    writeResult("reward.json", {
      ...scores,
      finalized: Number(claim !== undefined),
      ...Object.fromEntries(outcomes),
    });
  });
}

/** Writes JSON to the verifier's folder. */
export function writeResult(name: string, value: unknown): void {
  writeFileSync(join(DIR, name), `${JSON.stringify(value)}\n`);
}
