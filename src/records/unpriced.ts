/** What the cost cap counts for tries that were paid for, at a price that nobody reported. */
import type { PlannedArm } from "../formats/plan.js";
import type { TrialSummary } from "../formats/record.js";
import { sum } from "../stats/summary.js";
import { isLoopback } from "../util/host.js";

/** For an arm with no priced try to go by. */
const ASSUMED_TRY_USD = 0.5;

type Arm = Pick<PlannedArm, "name" | "model" | "baseUrl" | "apiKeyEnv" | "agentKwargs">;

/** Nobody bills for a model on this machine that takes no key, or for an agent with neither. */
export function mayBeBilled({ model, baseUrl, apiKeyEnv, agentKwargs }: Arm): boolean {
  const { secrets } = agentKwargs;
  if (Array.isArray(secrets) && secrets.length > 0) return true;
  return model !== null && !(baseUrl && !apiKeyEnv && isLoopback(baseUrl));
}

/** Counts each such try at the mean of its arm's priced tries. Reports never show this figure. */
export class UnpricedTries {
  private readonly arms = new Map<string, { usd: number; priced: number; unpriced: number }>();

  constructor(arms: Arm[] = []) {
    for (const { name } of arms.filter(mayBeBilled)) {
      this.arms.set(name, { usd: 0, priced: 0, unpriced: 0 });
    }
  }

  add(record: TrialSummary): void {
    const arm = this.arms.get(record.arm);
    if (!arm) return;
    if (record.costUsd) {
      arm.usd += record.costUsd;
      arm.priced++;
    } else if (record.costUsd === null && hasWorked(record)) arm.unpriced++;
  }

  get usd(): number {
    return sum(
      [...this.arms.values()].map(
        ({ usd, priced, unpriced }) => unpriced * (priced > 0 ? usd / priced : ASSUMED_TRY_USD),
      ),
    );
  }
}

/** An outage that kept an agent from its model cost nothing. */
function hasWorked({ status, agentStartedAt, calls, tokens }: TrialSummary): boolean {
  return status === "infra" ? Boolean(calls?.total || tokens.input) : agentStartedAt !== null;
}
