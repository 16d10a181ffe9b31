/** What one run leaves for the next in the tracking issue's body, hidden from its readers. */
import { z } from "zod";
import { hashOf } from "../../util/hash.js";

const stateSchema = z.object({
  /** The run that the body shows, and the workflow run that it was part of. */
  runId: z.string(),
  createdAt: z.string(),
  url: z.string().nullable(),
  /** A hash for each finding that stands, and has had its comment. */
  told: z.array(z.string()),
  /** Whether the run left the issue open. If it is closed all the same, a person closed it. */
  open: z.boolean(),
  /** The last run that was accepted so. It is kept, as the push that records it may fail. */
  accepted: z.string().nullable(),
});
export type IssueState = z.infer<typeof stateSchema>;

const STATE = /<!-- kernel-benchmarks:state:([\w+/=]+) -->/;

/** To find a benchmark's issue by. */
export function markerOf(benchmark: string): string {
  return `<!-- kernel-benchmarks:history:${hashOf(benchmark, 16)} -->`;
}

export function hidden(state: IssueState): string {
  const encoded = Buffer.from(JSON.stringify(state)).toString("base64");
  return `<!-- kernel-benchmarks:state:${encoded} -->`;
}

/** Undefined for a body that has none, or whose state someone edited. */
export function stateIn(body: string): IssueState | undefined {
  try {
    const text = Buffer.from(STATE.exec(body)?.[1] ?? "", "base64").toString();
    return stateSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
