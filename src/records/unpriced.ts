/** What the cost cap counts for what was paid for, at a price that nobody reported. No report shows it. */
import type { PlannedArm } from "../formats/plan.js";
import type { TrialSummary } from "../formats/record.js";
import { sum } from "../stats/summary.js";
import { isLoopback } from "../util/host.js";

export const ASSUMED_USD = {
  /** One try's agent, in an arm with no priced try to go by. */
  agent: 0.5,
  /** One try's browser. */
  browser: 0.1,
  /** One question to a model: a judge's, a verifier's or a configurator's. */
  question: 0.1,
};

type Payer = Pick<PlannedArm, "model" | "baseUrl" | "apiKeyEnv"> &
  Partial<Pick<PlannedArm, "agentKwargs">>;

/** Nobody bills for a model on this machine that takes no key, or for an agent with neither. */
export function mayBeBilled({ model, baseUrl, apiKeyEnv, agentKwargs }: Payer): boolean {
  const secrets = agentKwargs?.secrets;
  if (Array.isArray(secrets) && secrets.length > 0) return true;
  return model !== null && !(baseUrl && !apiKeyEnv && isLoopback(baseUrl));
}

/** A program that is given such a variable is taken to use a paid service. */
export function isServiceKey(name: string): boolean {
  return /KEY|TOKEN|SECRET/i.test(name);
}

/** An agent's try of unknown cost counts as the mean of its arm's priced tries, or as its known part if that is more. */
export class UnpricedTries {
  private readonly arms = new Map<string, { usd: number; priced: number; unpriced: number[] }>();
  private servicesUsd = 0;

  constructor(arms: (Payer & { name: string })[] = []) {
    for (const { name } of arms.filter(mayBeBilled)) {
      this.arms.set(name, { usd: 0, priced: 0, unpriced: [] });
    }
  }

  add(record: TrialSummary): void {
    if (record.unpriced?.includes("browser")) this.servicesUsd += ASSUMED_USD.browser;
    if (record.unpriced?.includes("verifier")) this.servicesUsd += ASSUMED_USD.question;
    const arm = this.arms.get(record.arm);
    if (!arm) return;
    if (record.costUsd) {
      arm.usd += record.costUsd;
      arm.priced++;
    } else if (record.costUsd === null && mayHaveWorked(record)) {
      arm.unpriced.push(record.partialCostUsd ?? 0);
    }
  }

  get usd(): number {
    const agents = [...this.arms.values()].flatMap(({ usd, priced, unpriced }) =>
      unpriced.map((known) => Math.max(known, priced > 0 ? usd / priced : ASSUMED_USD.agent)),
    );
    return sum(agents) + this.servicesUsd;
  }
}

/** An outage that kept an agent from its model cost nothing. A try that was killed may have left no log. */
function mayHaveWorked(record: TrialSummary): boolean {
  const { status, error, agentStartedAt, calls, tokens, partialCostUsd } = record;
  if (status === "infra" && (calls?.total || tokens.input || partialCostUsd)) return true;
  const wasCutShort = ["cancelled", "hung", "browser_lost", "environment"].includes(
    error?.kind ?? "",
  );
  return agentStartedAt !== null && (status !== "infra" || wasCutShort);
}
