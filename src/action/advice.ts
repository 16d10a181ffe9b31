/** The core words its fixes for the command line. These are the same fixes for a workflow. */
import { optionsIn } from "../options/table.js";

const PLANNING = optionsIn(["mode plan", "mode gate-review"]).map(({ name }) => name);
/** A command that is quoted or that starts a line is meant for a shell, and keeps its flags. */
const FLAG = /(?:["`]|^ *|: )(?:bench|docker|git|npm) [^"`\n]*|(?<![\w-])--([a-z-]+)/gm;

/** Names each flag as the input that stands for it. */
export function withInputs(message: string): string {
  return message.replace(FLAG, (whole, name?: string) =>
    name && PLANNING.includes(name) ? `input ${name}` : whole,
  );
}

/** `offered` has the variables of the step, empty ones included: those are its workflow's secrets. */
export function howToSet(names: string[], mode: string, offered: string[]): string {
  if (mode === "all" || mode === "check") return 'Set these under "env:" of this step';
  const named = names.filter((name) => offered.includes(name));
  const others = names.filter((name) => !offered.includes(name));
  const ways = [
    named.length > 0 && `${named.join(" and ")} under "secrets:"`,
    others.length > 0 && `${others.join(" and ")} as NAME=VALUE lines of the secret EXTRA_SECRETS`,
  ].filter(Boolean);
  return `In the calling workflow, pass ${ways.join(", and ")}. What is no secret goes in the input variables. Missing`;
}
