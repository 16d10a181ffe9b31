/**
 * Braintrust's API, called as its SDK calls it. The SDK itself cannot be given our retries or
 * settings: it uploads past the `fetch` that it is handed, reads `process.env`, and runs git.
 */
import * as z from "zod";
import { BenchError, PreflightError } from "../../util/errors.js";
import { hashOf } from "../../util/hash.js";
import type { Env } from "../../util/host.js";
import { retryingFetch } from "../../util/http.js";
import { suggest } from "../../util/suggest.js";
import { validate } from "../../util/validate.js";

const APP_URL = "https://www.braintrust.dev";

const REQUIRED = ["BRAINTRUST_API_KEY", "BRAINTRUST_PROJECT"];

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

export function requireBraintrust(env: Env): void {
  const missing = REQUIRED.filter((name) => !env[name]?.trim()).join(" and ");
  if (missing) throw new PreflightError(`Set ${missing} to publish to Braintrust.`);
}

/** Every request may be repeated, as names, row ids and attachment keys are all ours. */
export async function logIn(env: Env, timeoutSeconds?: number): Promise<Client> {
  const setting = (name: string): string => env[`BRAINTRUST_${name}`]?.trim() ?? "";
  const fetch = retryingFetch(env, { timeoutSeconds });
  const send: Client["send"] = async (url, init) => {
    const response = await fetch(url, init);
    if (response.ok) return response;
    throw new BenchError(
      `${response.status} at ${new URL(url).pathname}: ${await response.text()}`,
    );
  };
  const headers = {
    authorization: `Bearer ${setting("API_KEY")}`,
    "content-type": "application/json",
  };
  const call: Client["call"] = async (method, url, body) => {
    const text = await (await send(url, { method, headers, body: JSON.stringify(body) })).text();
    return text ? (JSON.parse(text) as unknown) : null;
  };

  const appUrl = withoutSlash(setting("APP_URL") || APP_URL);
  const login = await call("POST", `${appUrl}/api/apikey/login`);
  const orgs = validate(loginSchema, login, "its login").org_info;
  const org = orgs.find(({ name }) => name === (setting("ORG_NAME") || name));
  if (!org) {
    const names = orgs.map(({ name }) => name);
    const fix = suggest(setting("ORG_NAME"), names);
    throw new BenchError(`BRAINTRUST_ORG_NAME: the key has no such organization. ${fix}`);
  }
  const apiUrl = setting("API_URL") || org.api_url;
  if (!apiUrl) throw new BenchError("the organization has no API address. Set BRAINTRUST_API_URL.");
  return { org, project: setting("PROJECT"), appUrl, apiUrl: withoutSlash(apiUrl), call, send };
}

function withoutSlash(url: string): string {
  return url.replace(/\/+$/, "");
}

/** A hash in the shape of a UUID (version 8, which is free-form). */
export function uuidOf(parts: unknown[]): string {
  return hashOf(parts, 30).replace(/^(.{8})(.{4})(.{3})(.{3})/, "$1-$2-8$3-8$4-");
}
