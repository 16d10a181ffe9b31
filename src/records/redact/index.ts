export { secretsIn } from "./env.js";

export interface RedactOptions {
  secrets: readonly string[];
  strict?: boolean;
}

export interface Redactor {
  text(text: string): string;
}

export function createRedactor({ secrets }: RedactOptions): Redactor {
  const longestFirst = secrets.filter((s) => s.length >= 4).sort((a, b) => b.length - a.length);
  return {
    text: (text) => longestFirst.reduce((s, secret) => s.replaceAll(secret, "[redacted]"), text),
  };
}
