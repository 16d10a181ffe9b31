/** What `bench tune` has settled so far. Its trials are in ordinary runs, which this names. */
import * as z from "zod";
import { runRequestSchema } from "./request.js";

export const TUNE = { format: "kernel-benchmarks/tune", version: 3 } as const;

export const SPLITS = ["train", "validation", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** The arm of the starting version. */
export const START = "start";

const commit = z.string().regex(/^[0-9a-f]{40}$/);
/** It names a file or a folder. */
const name = z.string().regex(/^\w[\w-]*$/);

const candidate = z.object({
  name,
  /** Null when the proposer left nothing to keep. */
  commit: commit.nullable(),
  /** The same for two candidates that give a trial the same files and settings. */
  hash: z.string().nullable(),
  files: z.array(z.string()),
  /** The train tasks whose answer it holds. */
  quotes: z.array(z.string()),
  /** Why it got no trial. */
  fault: z
    .object({
      kind: z.enum(["proposer_failed", "unchanged", "duplicate", "invalid"]),
      message: z.string(),
    })
    .nullable(),
});
export type Candidate = z.infer<typeof candidate>;

const round = z.object({
  /** `digest` and `control` run the starting version alone, on train. */
  kind: z.enum([...SPLITS, "digest", "control"]),
  /** There is no such run until it is planned, and none if the cap left nothing for it. */
  runId: name,
  arms: z.array(name),
  /** `cut` has ended early, to leave enough of the cap for the test. */
  state: z.enum(["open", "done", "cut"]),
});
export type Round = z.infer<typeof round>;

export const tuneSchema = z.object({
  format: z.literal(TUNE.format),
  version: z.literal(TUNE.version),
  id: name,
  createdAt: z.string(),
  benchmark: z.string(),
  arm: z.string(),
  request: runRequestSchema,
  /** The command itself may hold a key, and a stored file must never say what runs on this machine. */
  proposeHash: z.string(),
  /** How many candidates were asked for. */
  wanted: z.number().int(),
  start: commit,
  tasks: z.record(z.enum(SPLITS), z.array(z.string())),
  candidates: z.array(candidate),
  rounds: z.array(round),
  isFinished: z.boolean(),
});
export type Tune = z.infer<typeof tuneSchema>;
