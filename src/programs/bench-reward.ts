/** `bench-reward SCRIPT` runs a verifier check, and adds the rewards it prints to the task's own. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { inTask, runMain } from "./lib/task.js";

const REWARD_JSON = inTask("/logs/verifier/reward.json");
const REWARD_TEXT = inTask("/logs/verifier/reward.txt");

runMain(() => {
  const own = ownRewards();
  // If the verifier wrote no reward file, write none, so that Harbor reports the verifier's failure.
  if (!own) return;
  const printed = execFileSync("bash", ["-euo", "pipefail", "-c", process.argv[2] ?? ""], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const added = Object.entries(JSON.parse(printed) as Record<string, unknown>).map(
    // As Harbor reads them.
    ([key, value]) => [key, typeof value === "boolean" ? Number(value) : value] as const,
  );
  const bad = added.find(([, value]) => !Number.isFinite(value));
  if (bad) throw new Error(`A verifier check gave "${bad[0]}" a value that is not a number.`);
  writeFileSync(REWARD_JSON, JSON.stringify({ ...own, ...Object.fromEntries(added), ...own }));
});

function ownRewards(): object | undefined {
  if (existsSync(REWARD_JSON)) {
    const rewards: unknown = JSON.parse(readFileSync(REWARD_JSON, "utf8"));
    return rewards instanceof Object && !Array.isArray(rewards) ? rewards : undefined;
  }
  const text = existsSync(REWARD_TEXT) ? readFileSync(REWARD_TEXT, "utf8").trim() : "";
  return text && Number.isFinite(Number(text)) ? { reward: Number(text) } : undefined;
}
