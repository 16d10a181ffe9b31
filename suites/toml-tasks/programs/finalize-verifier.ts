/** Turns the agent's `finalize` call into rewards. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTask, runMain } from "../../../src/programs/lib/task.js";
import { FINALIZE_FILE, OUTCOMES } from "../outcomes.js";
import { claimText, readClaim } from "./lib/claim.js";

runMain(() => {
  const dir = inTask("/logs/verifier");
  mkdirSync(dir, { recursive: true });
  // The agent can write to this folder too.
  for (const name of ["reward.json", "reward.txt", FINALIZE_FILE]) {
    rmSync(join(dir, name), { recursive: true, force: true });
  }
  const claim = readClaim();
  if (claim) writeFileSync(join(dir, FINALIZE_FILE), claimText(claim));
  const outcomes = OUTCOMES.map((name) => [`outcome_${name}`, Number(claim?.outcome === name)]);
  const rewards: unknown = {
    reward: Number(claim?.outcome === "success"),
    finalized: Number(claim !== undefined),
    ...Object.fromEntries(outcomes),
  };
  writeFileSync(join(dir, "reward.json"), `${JSON.stringify(rewards)}\n`);
});
