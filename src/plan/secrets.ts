/** A plan becomes an artifact, so no setting in it may hold a secret. */
import { InputError } from "../util/errors.js";
import { secretsIn } from "../records/redact/index.js";
import { holdsCredential } from "../records/redact/settings.js";
import { credentialsOf, type Planned } from "./credentials.js";
import type { Host } from "../util/host.js";

const LOGIN_IN_URL = /:\/\/[^\s/:@"]+:[^\s/@"$]+@/;

/** The values of variables that look secret, or that the run declares. */
export async function secretsOf(host: Host, planned: Planned): Promise<string[]> {
  const names = (await credentialsOf(host, planned)).map(({ name }) => name);
  return secretsIn(host.env, names);
}

/** `what` names the settings, for the error. */
export function refuseSecrets(settings: unknown, secrets: string[], what: string): void {
  const text = JSON.stringify(settings);
  const holds = (secret: string): boolean => text.includes(JSON.stringify(secret).slice(1, -1));
  if (!LOGIN_IN_URL.test(text) && !secrets.some(holds) && !holdsCredential(settings)) return;
  throw new InputError(
    `${what} hold a secret, and plans are shared. ` +
      "Name its variable instead, or a Kernel proxy or profile by its id.",
  );
}
