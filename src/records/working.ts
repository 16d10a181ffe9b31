/**
 * The trials that are running now, for `bench view` to show. They are no part of a stored run: each
 * is a file that lasts as long as its try, and has no extension, so that no copy takes it.
 */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { pathsIn, readJson } from "../util/files.js";
import { hashOf, order } from "../util/hash.js";

const workingSchema = z.object({
  arm: z.string(),
  task: z.string(),
  attempt: z.number(),
  startedAt: z.string(),
});
export type WorkingTrial = z.infer<typeof workingSchema>;

const folderOf = (runDir: string): string => join(runDir, "working");

/** Lists the trial as working until `work` ends. */
export async function whileWorking<T>(
  runDir: string,
  { arm, task, attempt }: Omit<WorkingTrial, "startedAt">,
  work: () => Promise<T>,
): Promise<T> {
  const path = join(folderOf(runDir), hashOf([arm, task, attempt]));
  const startedAt = new Date().toISOString();
  quietly(() => {
    mkdirSync(folderOf(runDir), { recursive: true });
    writeFileSync(path, JSON.stringify({ arm, task, attempt, startedAt }));
  });
  try {
    return await work();
  } finally {
    quietly(() => rmSync(path));
  }
}

/** Forgets them all, also those of a process that was killed. */
export function clearWorking(runDir: string): void {
  quietly(() => rmSync(folderOf(runDir), { recursive: true, force: true }));
}

/** The longest-running first. Believe it only while the run's lock is held. */
export function workingTrials(runDir: string): WorkingTrial[] {
  return (quietly(() => pathsIn(folderOf(runDir))) ?? [])
    .flatMap((path) => quietly(() => workingSchema.parse(readJson(path))) ?? [])
    .sort((a, b) => order(a.startedAt, b.startedAt));
}

/** These files come and go under their reader, and no trial may fail for the want of one. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
