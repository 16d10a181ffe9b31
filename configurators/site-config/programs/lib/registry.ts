/** Kernel's config registry: which browser settings have reached a site before. */
import type Kernel from "@onkernel/sdk";
import * as z from "zod";
import { PreflightError } from "../../../../src/util/errors.js";
import { explained, statusOf } from "../../../../src/environments/browsers/kernel/client.js";

const recommendation = z.object({
  type: z.literal("recommendation"),
  browser: z.object({
    stealth: z.boolean(),
    headless: z.boolean().nullish(),
    gpu: z.boolean().nullish(),
    viewport: z
      .object({ width: z.number(), height: z.number(), refresh_rate: z.number().nullish() })
      .nullish(),
  }),
  /** Left open, as a recipe of a form that we do not know is translated. */
  proxy: z.record(z.string(), z.unknown()),
  evidence: z
    .object({
      success_rate: z.number().nullish(),
      sample_size: z.number().nullish(),
      last_observed_at: z.string().nullish(),
    })
    .nullish(),
  match_scope: z.string().nullish(),
  matched_target: z.string().nullish(),
});
export type Recommendation = z.output<typeof recommendation>;

const lookup = z.object({
  /** Always sent, so it tells an unknown site from an answer that is not the registry's. */
  target: z.object({}),
  recommendation: z
    .discriminatedUnion("type", [
      recommendation,
      z.object({ type: z.literal("no_recommendation"), code: z.string(), message: z.string() }),
    ])
    .nullish(),
  guidance: z.string().nullish(),
});

/** A look-up has no side effects, so the SDK may retry it. */
export async function lookUp(kernel: Kernel, url: string): Promise<z.output<typeof lookup>> {
  const doing = `look up ${url} in Kernel's config registry`;
  const body = await kernel.post("/config-registry/lookup", { body: { url } }).catch((error) => {
    throw refusedByPlan(error, doing) ?? explained(error, doing);
  });
  const answer = lookup.safeParse(body);
  if (answer.success) return answer.data;
  const fields = answer.error.issues.map(({ path }) => path.join(".") || "its top level");
  throw new PreflightError(`Cannot ${doing}: the answer is of an unknown form at ${fields[0]}.`);
}

/** Says so when the key is good and the account's plan lacks the feature. */
export function refusedByPlan(error: unknown, doing: string): PreflightError | undefined {
  const code = (error as { error?: { code?: string } }).error?.code;
  if (code !== "insufficient_plan" && statusOf(error) !== 402) return undefined;
  return new PreflightError(
    `Cannot ${doing}: it needs Kernel's Hobbyist plan or above. Upgrade, or leave this arm out.`,
  );
}
