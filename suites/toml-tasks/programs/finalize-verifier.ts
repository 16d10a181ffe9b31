/** Turns the task's checks and the agent's `finalize` call into rewards. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKS_FILE } from "../../../src/formats/checks.js";
import { inTask, runMain } from "../../../src/programs/lib/task.js";
import { EXPECT_FILE, type Expectation, UNCHECKED_FILE } from "../checks/files.js";
import { FINALIZE_FILE, OUTCOMES } from "../outcomes.js";
import { runChecks } from "./lib/checks.js";
import { type Claim, claimText, readClaim } from "./lib/claim.js";
import { checkSiteIsUp } from "./lib/site.js";

const DIR = inTask("/logs/verifier");

runMain(async () => {
  mkdirSync(DIR, { recursive: true });
  // The agent can write to this folder too.
  for (const name of ["reward.json", "reward.txt", FINALIZE_FILE, CHECKS_FILE, UNCHECKED_FILE]) {
    rmSync(join(DIR, name), { recursive: true, force: true });
  }
  const claim = readClaim();
  if (claim) writeFileSync(join(DIR, FINALIZE_FILE), claimText(claim));
  const scores = await scoresOf(claim).catch((error: Error) => {
    write(UNCHECKED_FILE, { reason: `The trial could not be checked. ${error.message}` });
    return {};
  });
  const outcomes = OUTCOMES.map((name) => [`outcome_${name}`, Number(claim?.outcome === name)]);
  write("reward.json", {
    ...scores,
    finalized: Number(claim !== undefined),
    ...Object.fromEntries(outcomes),
  });
});

async function scoresOf(claim: Claim | undefined): Promise<Record<string, number>> {
  await checkSiteIsUp();
  const claimed = Number(claim?.outcome === "success");
  const path = inTask(`/tests/${EXPECT_FILE}`);
  if (!existsSync(path)) return { reward: claimed, claimed };
  const { expect, score } = JSON.parse(readFileSync(path, "utf8")) as Expectation;
  const results = await runChecks(expect, claim).catch((error: unknown) => {
    if (score === "checked") throw error;
  });
  // Where the claim decides, it stands without the checks.
  if (!results) return { reward: claimed, claimed };
  write(CHECKS_FILE, results);
  const scores = { checked: Number(results.every(({ ok }) => ok)), claimed };
  return { reward: scores[score], ...scores };
}

function write(name: string, value: unknown): void {
  writeFileSync(join(DIR, name), `${JSON.stringify(value)}\n`);
}
