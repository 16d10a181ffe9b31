/** Gets one verdict, however long the trial: what a context cannot hold is read in parts. */
import { ModelError } from "../models/index.js";
import { sum } from "../stats/summary.js";
import type { Asker } from "./asker.js";
import type { JudgeInput, JudgeStep } from "./input.js";
import { gradingPrompt, readingPrompt, type Prompt, type Verdict } from "./prompts.js";

/** Steps this short are not what fills a context. */
const LEAST_PART_CHARS = 4000;
/** Both halves of a result have this much of its middle, so that no value is parted from its label. */
const OVERLAP_CHARS = 500;

function isTooLong(reply: unknown): reply is ModelError {
  return reply instanceof ModelError && reply.fault === "too_long";
}

export async function askVerdict(
  asker: Asker,
  input: JudgeInput,
  pictures: Prompt<Verdict>["pictures"],
): Promise<Verdict | ModelError> {
  const whole = await asker.ask({ ...gradingPrompt(input), pictures });
  if (!isTooLong(whole)) return whole;
  const notes = sizeOf(input.steps) < LEAST_PART_CHARS ? input.steps : await read(asker, input);
  if (notes instanceof ModelError) return notes;
  const prompt = gradingPrompt({ ...input, steps: notes });
  const reply = await asker.ask({ ...prompt, pictures });
  return isTooLong(reply) && pictures?.length ? asker.ask(prompt) : reply;
}

/** The judge's notes on each half of the steps, or on the halves of that. */
async function read(asker: Asker, input: JudgeInput): Promise<JudgeStep[] | ModelError> {
  const notes: JudgeStep[] = [];
  for (const steps of halvesOf(input.steps)) {
    const part = { ...input, steps };
    const reply = await asker.ask(readingPrompt(part));
    const canSplit = isTooLong(reply) && sizeOf(steps) >= LEAST_PART_CHARS;
    const own = canSplit ? await read(asker, part) : reply;
    if (own instanceof ModelError) return own;
    const call = "the notes of a reader of one part of the steps.";
    notes.push(...(Array.isArray(own) ? own : [{ call, result: own.reason }]));
  }
  return notes;
}

function sizeOf(steps: JudgeStep[]): number {
  return sum(steps.map(({ call, result }) => call.length + result.length));
}

function halvesOf(steps: JudgeStep[]): JudgeStep[][] {
  const middle = Math.ceil(steps.length / 2);
  if (steps.length > 1) return [steps.slice(0, middle), steps.slice(middle)];
  const step = steps[0]!;
  const field = step.call.length > step.result.length ? "call" : "result";
  const characters = [...step[field]];
  const half = Math.ceil(characters.length / 2);
  const reach = Math.min(OVERLAP_CHARS, Math.floor(half / 4));
  return [characters.slice(0, half + reach), characters.slice(half - reach)].map((part) => [
    { ...step, [field]: part.join("") },
  ]);
}
