/** Reads the values that the browser saw in password, card and one-time-code fields. */
import { readJsonLines, type TypedSecretLine } from "../../formats/logs.js";
import { checkLog } from "./tool-logs.js";

/** Typing a key at a time gives every start of a value, and masking those would erase plain words. */
export function readTypedSecrets(path: string): string[] {
  checkLog(path);
  const values = readJsonLines<TypedSecretLine>(path).map(({ value }) => String(value));
  const isNextKey = (value: string, next = ""): boolean =>
    next.startsWith(value) && next.slice(value.length).replace(/^[ -]/, "").length === 1;
  return values.filter((value, index) => !isNextKey(value, values[index + 1]));
}
