/** What the user asked of a run, by flag or by input. */
import { z } from "zod";

/** A field is undefined when the user left it out. */
export interface RunRequest {
  arms?: string[];
  /** Ids and globs. Undefined for `all` too. */
  tasks?: string[];
  sample?: number;
  /** A run: its id, `latest` or its folder. */
  failed?: string;
  attempts?: number;
  /** By arm key, its values as typed. */
  vary?: Record<string, string>;
  toolsetRef?: string;
  suiteArgs?: Record<string, string>;
  toolsetArgs?: Record<string, string>;
  env?: "kernel" | "docker" | "local";
  browser?: "kernel" | "chromium";
  baseImage?: string;
  screenshots?: boolean;
  score?: string;
  concurrency?: number;
  maxBrowsers?: number;
  deadlineMinutes?: number;
  maxCostUsd?: number;
  shards?: number;
  durations?: string;
  retries?: number;
  createsPerMinute?: number;
  registry?: string;
  allowLocalAgents?: boolean;
}

const value = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.array(z.string()),
  z.record(z.string(), z.string()),
]);

/** It names no option, so that a new one does not change the stored format. */
export const runRequestSchema = z.record(z.string(), value.optional()) as z.ZodType<RunRequest>;
