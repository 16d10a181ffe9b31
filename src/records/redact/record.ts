import type { TrialRecord } from "../schema.js";
import { createRedactor, type RedactOptions } from "./index.js";

export function redactRecord(
  record: TrialRecord,
  options: RedactOptions & { privatePaths?: readonly string[] },
): TrialRecord {
  const { text } = createRedactor(options);
  return JSON.parse(JSON.stringify(record), (_key, value: unknown) =>
    typeof value === "string" ? text(value) : value,
  ) as TrialRecord;
}
