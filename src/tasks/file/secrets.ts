/** A task's `secrets`: variables that its prompt names as `${NAME}`, and only a trial fills in. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import type { TomlTask } from "./task.js";
import { InputError } from "../../util/errors.js";

/** The redactor leaves shorter values alone, as they turn up in ordinary text. */
const MASKED_FROM = 4;
const REFERENCE = /(?<!\$)\$\{([A-Za-z_]\w*)\}/g;

/** What is wrong with how a task writes its secrets, beginning with the field. */
export function secretsFault(task: TomlTask): string | undefined {
  const { goal, rules, startUrl, expect, secrets } = task;
  const namesIn = (texts: string[]): string[] =>
    [...texts.join("\n").matchAll(REFERENCE)].map(([, name]) => name!);
  for (const [field, texts] of Object.entries({ goal: [goal], rules })) {
    const name = namesIn(texts).find((one) => !/[a-z]/.test(one) && !secrets.includes(one));
    if (!name) continue;
    return (
      `${field}: \${${name}} would reach the agent as typed. ` +
      `Add "${name}" to secrets, or write $\${${name}} for the text itself.`
    );
  }
  const unfilled = {
    start_url: [startUrl],
    "expect.answer": expect?.answer,
    "expect.page": expect?.page,
  };
  for (const [field, texts = []] of Object.entries(unfilled)) {
    const name = namesIn(texts).find((one) => secrets.includes(one));
    if (name) return `${field}: \${${name}} is filled in only in a goal, a rule or a solution.`;
  }
  return undefined;
}

/** `$${NAME}` is the text `${NAME}`. */
export function unescaped(text: string): string {
  return text.replace(/\$(?=\$\{\w+\})/g, "");
}

export function addSecrets(
  draft: TaskDraft,
  { file, secrets }: TomlTask,
  { env }: PluginContext<unknown>,
): void {
  for (const name of secrets) {
    draft.addSecret(name);
    const { length } = env[name]?.trim() ?? "";
    if (length === 0 || length >= MASKED_FROM) continue;
    throw new InputError(
      `${file}: secrets: ${name} is too short to be masked in records. Give it a value of ` +
        `${MASKED_FROM} or more characters, or write it in the goal if it is no secret.`,
    );
  }
}
