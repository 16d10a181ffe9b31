/** The model that ClawBench's verifier asks about an intercepted request. */
import { join } from "node:path";
import { childEnv, type Credential, PreflightError, runProgram, suggest } from "kernel-benchmarks";
import type { Context } from "./args.js";
import { ensureClawBench } from "./package.js";

const VARIABLE = "(in workflows a repository variable, not a secret)";

export const JUDGE_CREDENTIALS: Credential[] = [
  { name: "CLAWBENCH_JUDGE_BASE_URL", purpose: `ClawBench's judge ${VARIABLE}` },
  { name: "CLAWBENCH_JUDGE_API_KEY", purpose: "ClawBench's judge" },
  {
    name: "CLAWBENCH_JUDGE_MODEL",
    purpose: `another judge than deepseek-v4-pro ${VARIABLE}`,
    optional: true,
  },
  {
    name: "CLAWBENCH_JUDGE_API_TYPE",
    purpose: `another judge API than openai-completions ${VARIABLE}`,
    optional: true,
  },
];

const API_TYPES = ["openai-completions", "openai-responses", "anthropic-messages"];

/** Makes one call through ClawBench's own client, so that what passes here works in a verifier. */
export async function checkJudge(context: Context): Promise<void> {
  const type = context.env.CLAWBENCH_JUDGE_API_TYPE?.trim();
  if (type && !API_TYPES.includes(type)) {
    throw new PreflightError(
      `CLAWBENCH_JUDGE_API_TYPE cannot be "${type}". ${suggest(type, API_TYPES)}`,
    );
  }
  const { python, verifier } = await ensureClawBench(context);
  const names = JUDGE_CREDENTIALS.map(({ name }) => name);
  const script = join(context.dir, "runtime/judge.py");
  const problem = await runProgram(python, ["-IB", script, "check", verifier], {
    env: childEnv(context.env, names),
    timeoutSeconds: 90,
  });
  if (problem) {
    throw new PreflightError(
      `ClawBench's judge ${problem}\nCheck CLAWBENCH_JUDGE_BASE_URL, _API_KEY, _MODEL and _API_TYPE.`,
    );
  }
}
