import { PLACEHOLDER } from "../../formats/placeholders.js";

/** Fills in each `${NAME}`. What is filled in is not looked at again. */
export function expand(text: string, values: NodeJS.ProcessEnv): string {
  return text.replace(PLACEHOLDER, (_whole, name: string) => {
    const value = values[name];
    if (!value) throw new Error(`${name} is not set in the task.`);
    return value;
  });
}

export function expandValues(
  table: Record<string, string>,
  values: NodeJS.ProcessEnv,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(table).map(([key, text]) => [key, expand(text, values)]),
  );
}
