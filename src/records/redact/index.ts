/** Masks secrets in text, by known value and by shape. docs/security.md lists the rules. */
import type { Env } from "../../util/host.js";
import { Scanner } from "./scanner.js";
import { formsOf, searchFor, type Search } from "./values.js";

export interface RedactOptions {
  /** Masked wherever they appear, escaped or encoded too. */
  secrets: readonly string[];
  /** Also masks all typed text and personal fields. */
  strict?: boolean;
}

export interface Redactor {
  text(text: string): string;
}

export function createRedactor(options: RedactOptions): Redactor {
  let known: Search | undefined;
  return {
    text: (text) => {
      known ??= searchForSecrets(options.secrets);
      const scanner = new Scanner(known, { strict: options.strict ?? false });
      scanner.read(text);
      return scanner.mask(text);
    },
  };
}

let latest: { key: string; search: Search } | undefined;

/** Trials read one after another mostly share their secrets, so the latest search is kept. */
export function searchForSecrets(secrets: readonly string[]): Search {
  const key = JSON.stringify(secrets);
  if (latest?.key !== key) latest = { key, search: searchFor(secrets.flatMap(formsOf)) };
  return latest.search;
}

/** Shorter values are mostly switches, and masking them would erase ordinary words. */
const MIN_LENGTH = 6;

const SECRET_NAME =
  /API_?KEY|TOKEN(?!IZER)|SECRET|PASSW(?:OR)?D|PASSPHRASE|(?:PRIVATE|ACCESS)_KEY|CREDENTIAL|(?:^|_)(?:AUTH|AUTHORIZATION|PASS)$/i;
/** Such a name holds a cache's key as often as a service's, so the value decides. */
const ANY_KEY = /_KEY=(?=.*[A-Za-z\d]{16})[^\s/]+$/i;
const SETTING_NAME =
  /(?:^|_)(?:MODEL|MODEL_NAME|API_TYPE|PROVIDER|PROJECT|REGION|VERSION|EFFORT|REPO|REPOSITORY)$/i;
const BASE_URL_NAME = /(?:BASE_URL|API_URL|APP_URL|API_BASE|ENDPOINT)$/i;

/** The values of secret-looking variables and of those in `names`, and passwords inside URLs. */
export function secretsIn(env: Env, names: readonly string[] = []): string[] {
  const values = Object.entries(env).flatMap(([name, raw]) => {
    const value = raw?.trim() ?? "";
    const isSecret = SECRET_NAME.test(name)
      ? !isTokenCount(name, value)
      : ANY_KEY.test(`${name}=${value}`) || (names.includes(name) && !isSetting(name, value));
    const password = /^[a-z][a-z\d+]*:\/\/[^\s/:@]*:([^\s/]+)@/i.exec(value)?.[1];
    const afterUser = /AUTH$/i.test(name) ? /^[^\s:]+:(?!\/\/)(.+)/.exec(value)?.[1] : "";
    return [isSecret ? value : "", password ?? "", afterUser ?? ""];
  });
  return [...new Set(values.filter((value) => value.length >= MIN_LENGTH))];
}

function isTokenCount(name: string, value: string): boolean {
  return /TOKENS|TOKEN_LIMIT/i.test(name) && /^\d+$/.test(value);
}

function isSetting(name: string, value: string): boolean {
  return SETTING_NAME.test(name) || (BASE_URL_NAME.test(name) && /^https?:[^@?#]+$/.test(value));
}
