/** The agent's one `finalize` call, as it is kept on disk. */
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod";
import { inTask } from "../task.js";
import { FINALIZE_FILE, OUTCOMES } from "../../../tasks/outcomes.js";

const PATH = inTask(`/logs/agent/${FINALIZE_FILE}`);
const STORED = { format: "kernel-benchmarks/finalize", version: 1 } as const;

const MAX_CHARACTERS = 1_000_000;

/** A refused call can cost a right answer, so a number counts as its text, and null as no text. */
const text = z
  .preprocess(
    (given) => (typeof given === "string" ? given : given === null ? "" : JSON.stringify(given)),
    z.string().trim().max(MAX_CHARACTERS, "must be at most 1,000,000 characters"),
  )
  .optional();

/** A model writes fields in schema order, so it sets out its evidence before it gives a verdict. */
export const claimSchema = z.object({
  evidence: text.describe(
    "What the site showed that supports your answer, and the page where you saw it. Without an " +
      "answer, what you saw instead.",
  ),
  reasoning: text.describe("How the evidence meets each requirement of the task, or where not."),
  answer: text.describe(
    "Always give this: your final answer, as short as it can be. Every value that the task asks " +
      "for, as the site showed it, and none that you only compared or ruled out.",
  ),
  outcome: z
    .enum(OUTCOMES)
    .describe(
      "success: every requirement is met. " +
        "failed: you could not do it, or the site does not offer it. " +
        "website_error: the site errored or blocked you. " +
        "kernel_error: the browser, the REPL or a WebMCP tool failed.",
    ),
});
export type Claim = z.infer<typeof claimSchema>;

export function claimText(claim: Claim): string {
  return `${JSON.stringify({ ...STORED, ...claim }, null, 2)}\n`;
}

/**
 * Keeps the claim unless there is one already. A hard link appears whole or not at all and never
 * replaces a file, which holds across restarts and between two servers.
 */
export function keepFirstClaim(claim: Claim): boolean {
  const draft = `${PATH}.${process.pid}`;
  mkdirSync(dirname(PATH), { recursive: true });
  writeFileSync(draft, claimText(claim));
  try {
    linkSync(draft, PATH);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

/** Undefined when there is none, or the agent has left something else in its place. */
export function readClaim(): Claim | undefined {
  try {
    return claimSchema.safeParse(JSON.parse(readFileSync(PATH, "utf8"))).data;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (error instanceof SyntaxError || ["ENOENT", "EISDIR"].includes(code)) return undefined;
    throw error;
  }
}
