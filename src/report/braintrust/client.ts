/**
 * Braintrust's API, called as its SDK calls it. The SDK itself cannot be given our retries or
 * settings: it uploads past the `fetch` that it is handed, reads `process.env`, and runs git.
 */
import { z } from "zod";
import { BenchError } from "../../util/errors.js";
import { hashOf } from "../../util/hash.js";
import type { Env } from "../../util/host.js";
import { retryingFetch } from "../../util/http.js";
import { suggest } from "../../util/suggest.js";
import { validate } from "../../util/validate.js";

const APP_URL = "https://www.braintrust.dev";

export interface Account {
  apiKey: string;
  project: string;
  appUrl?: string;
  /** In place of the organization's own. */
  apiUrl?: string;
  orgName?: string;
}

export interface Client {
  org: { id: string; name: string };
  project: string;
  appUrl: string;
  apiUrl: string;
  /** Sends the key and a JSON body, and gives the JSON of the answer. Throws on a refusal. */
  call(method: string, url: string, body?: unknown): Promise<unknown>;
  /** For the object store, which must not see the key. */
  send(url: string, init: RequestInit): Promise<Response>;
}

const loginSchema = z.object({
  org_info: z.array(z.object({ id: z.string(), name: z.string(), api_url: z.string().nullish() })),
});

/** Every request may be repeated, as names, row ids and attachment keys are all ours. */
export async function logIn(env: Env, account: Account, timeoutSeconds?: number): Promise<Client> {
  const fetch = retryingFetch(env, { timeoutSeconds });
  const send: Client["send"] = async (url, init) => {
    const response = await fetch(url, init);
    if (response.ok) return response;
    throw new BenchError(
      `${response.status} at ${new URL(url).pathname}: ${await response.text()}`,
    );
  };
  const headers = { authorization: `Bearer ${account.apiKey}`, "content-type": "application/json" };
  const call: Client["call"] = async (method, url, body) => {
    const text = await (await send(url, { method, headers, body: JSON.stringify(body) })).text();
    return text ? (JSON.parse(text) as unknown) : null;
  };

  const appUrl = withoutSlash(account.appUrl ?? APP_URL);
  const login = await call("POST", `${appUrl}/api/apikey/login`);
  const orgs = validate(loginSchema, login, "its login").org_info;
  const org = orgs.find(({ name }) => name === (account.orgName ?? name));
  if (!org) {
    const fix = suggest(
      account.orgName ?? "",
      orgs.map(({ name }) => name),
    );
    throw new BenchError(`BRAINTRUST_ORG_NAME: the key has no such organization. ${fix}`);
  }
  const apiUrl = account.apiUrl ?? org.api_url;
  if (!apiUrl) throw new BenchError("the organization has no API address. Set BRAINTRUST_API_URL.");
  return { org, project: account.project, appUrl, apiUrl: withoutSlash(apiUrl), call, send };
}

function withoutSlash(url: string): string {
  return url.replace(/\/+$/, "");
}

/** A hash in the shape of a UUID (version 8, which is free-form). */
export function uuidOf(parts: unknown[]): string {
  return hashOf(parts, 30).replace(/^(.{8})(.{4})(.{3})(.{3})/, "$1-$2-8$3-8$4-");
}
