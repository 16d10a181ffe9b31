/** What can be learnt about the Kernel account without spending anything. */
import type Kernel from "@onkernel/sdk";
import * as z from "zod";
import type { Browser } from "../../../contracts/environment.js";
import { PreflightError } from "../../../util/errors.js";
import type { Env } from "../../../util/host.js";
import { explained, kernelClient } from "./client.js";

const scope = z.object({ project_id: z.string().nullish() });
const contextSchema = z.object({
  authorization: z.object({ credential_scope: scope, effective_scope: scope }),
});
const count = z.number().nullish();
const feature = z.object({ enabled: z.boolean() }).optional();
const limitsSchema = z.object({
  max_concurrent_sessions: count,
  default_project_max_concurrent_sessions: count,
  concurrent_sessions_available: count,
});
const entitlementsSchema = z.object({
  limits: z.object({ max_concurrent_browsers: count }).optional(),
  features: z.object({ file_io: feature, browser_replays: feature }).optional(),
});

interface Account {
  entitlements?: z.infer<typeof entitlementsSchema>;
  /** On browsers at once: the organization's and the project's, as far as the key may see them. */
  limits: number[];
  free?: number | null;
}

async function readAccount(env: Env): Promise<Account> {
  const client = await kernelClient(env);
  const project = await projectOfKey(client);
  const [org, own, entitlements] = await Promise.all([
    readIfAllowed(client, "/org/limits", limitsSchema),
    readIfAllowed(client, `/org/projects/${encodeURIComponent(project)}/limits`, limitsSchema),
    readIfAllowed(client, "/org/entitlements", entitlementsSchema),
  ]);
  const limits = [
    org?.max_concurrent_sessions ?? entitlements?.limits?.max_concurrent_browsers,
    own && (own.max_concurrent_sessions ?? org?.default_project_max_concurrent_sessions),
  ].filter((limit) => typeof limit === "number");
  return { entitlements, limits, free: org?.concurrent_sessions_available };
}

export const limit: Browser["limit"] = async ({ env }) => {
  const limits = (await readAccount(env).catch(() => undefined))?.limits ?? [];
  return limits.length > 0 ? Math.min(...limits) : undefined;
};

export const preflight: Browser["preflight"] = async (host, browsers, { capabilities, arms }) => {
  const { entitlements, limits, free } = await readAccount(host.env);
  if (capabilities.inBrowserVm && entitlements?.features?.file_io?.enabled === false) {
    throw new PreflightError(
      "Your Kernel plan has no file I/O, which trials need to move files in and out of the " +
        "browser's VM. Change to a plan that has it.",
    );
  }
  if (
    arms?.some(({ video }) => video) &&
    entitlements?.features?.browser_replays?.enabled === false
  ) {
    throw new PreflightError(
      "Your Kernel plan has no replays. Remove browser.video from the arms, or change the plan.",
    );
  }
  const fit = checkFit(browsers, limits);
  if (typeof free === "number" && free < browsers) {
    host.log.warn(
      `Kernel has room for ${free} more browsers now, and this run uses up to ${browsers}. ` +
        "Trials will wait for a free one.",
    );
  }
  return ["KERNEL_API_KEY is scoped to one project", fit];
};

async function projectOfKey(client: Kernel): Promise<string> {
  const reply = await client.get("/auth/context").catch((error: unknown) => {
    throw explained(error, "check KERNEL_API_KEY");
  });
  const scopes = contextSchema.safeParse(reply).data?.authorization;
  if (!scopes) {
    throw new PreflightError(
      `${client.baseURL} did not answer as Kernel's API does. Correct or unset KERNEL_BASE_URL.`,
    );
  }
  const project = scopes.credential_scope.project_id;
  if (project && project === scopes.effective_scope.project_id) return project;
  throw new PreflightError(
    "KERNEL_API_KEY is not scoped to one project. Agents can read this key, so it must not reach " +
      "your whole organization. Use a key scoped to a project, best one kept for benchmarks. " +
      "On a plan with one project, a key scoped to Default will do: it reaches all of that " +
      "project's browsers, profiles and proxies.",
  );
}

/** A project's key may be barred from its organization's settings. */
async function readIfAllowed<T>(
  client: Kernel,
  path: string,
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  const reply = await client.get(path).catch(() => undefined);
  return schema.safeParse(reply).data;
}

function checkFit(browsers: number, limits: number[]): string {
  if (limits.length === 0) return "Kernel does not show this key its limit on browsers at once";
  const limit = Math.min(...limits);
  if (browsers <= limit) return `Browsers at once: ${browsers} of the ${limit} that Kernel allows`;
  throw new PreflightError(
    `This run needs ${browsers} browsers at once, and your Kernel account allows ${limit}. ` +
      `Pass --max-browsers ${limit}, or lower --concurrency.`,
  );
}
