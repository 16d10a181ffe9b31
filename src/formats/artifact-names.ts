/**
 * Artifact names. An artifact cannot be replaced, and a failed upload may still hold its name, so
 * each ends in the run attempt and in a count of uploads tried.
 */
import { groupBy } from "../util/group.js";

export interface PlanName {
  wave: number;
  attempt: number;
}

export interface RecordsName {
  /** `<wave>-<index>-<attempt>`. */
  shard: string;
  /** Counts a shard's successful uploads from 1, so a gap is a lost one. */
  part: number;
}

const prefix = (runId: string): string => `bench-${runId}-`;

export function planName(runId: string, { wave, attempt }: PlanName): string {
  return `${prefix(runId)}plan-${wave}-${attempt}`;
}

export function recordsName(runId: string, shard: string, part: number | "*"): string {
  return `${prefix(runId)}records-${shard}-part${part}`;
}

export function resultName(runId: string, kind: "run" | "report", attempt: number): string {
  return `${prefix(runId)}${kind}-${attempt}`;
}

/** The name for the upload after `failures` failed ones. */
export function retryName(name: string, failures: number): string {
  return failures === 0 ? name : `${name}-retry${failures}`;
}

export function parseRecordsName(runId: string, name: string): RecordsName | undefined {
  const [shard, part] = fieldsOf(runId, name, /^records-(\d+-\d+-\d+)-part(\d{1,4})$/);
  return shard ? { shard, part: Number(part) } : undefined;
}

/** The run attempt that uploaded this run folder. */
export function parseRunName(runId: string, name: string): number | undefined {
  const [attempt] = fieldsOf(runId, name, /^run-(\d+)$/);
  return attempt ? Number(attempt) : undefined;
}

/** The run that an artifact of ours belongs to. It is safe as a folder's name. */
export function runIdIn(name: string): string | undefined {
  const kinds =
    /^bench-(\w[\w.-]*)-(?:plan-\d+-\d+|records-[\d-]+-part\d+|run-\d+|report-\d+)(?:-retry\d+)?(?:\.html)?$/;
  return kinds.exec(name)?.[1];
}

/** Newest first. A re-run may plan a wave again, and then appends it to those of earlier attempts. */
export function planArtifacts<A extends { name: string }>(
  all: A[],
  runId: string,
): (A & PlanName)[] {
  return all
    .flatMap((artifact) => {
      const [wave, attempt] = fieldsOf(runId, artifact.name, /^plan-(\d+)-(\d+)$/);
      return wave ? [{ ...artifact, wave: Number(wave), attempt: Number(attempt) }] : [];
    })
    .sort((a, b) => b.attempt - a.attempt || b.wave - a.wave);
}

/** Checkpoints that were uploaded, as later ones show, and are no longer listed. */
export function lostRecordsNames(runId: string, all: { name: string }[]): string[] {
  const listed = all.flatMap(({ name }) => parseRecordsName(runId, name) ?? []);
  return [...groupBy(listed, ({ shard }) => shard)].flatMap(([shard, own]) => {
    const parts = new Set(own.map(({ part }) => part));
    return Array.from({ length: Math.max(...parts) }, (_, index) => index + 1)
      .filter((part) => !parts.has(part))
      .map((part) => recordsName(runId, shard, part));
  });
}

function fieldsOf(runId: string, name: string, pattern: RegExp): string[] {
  if (!name.startsWith(prefix(runId))) return [];
  const rest = name.slice(prefix(runId).length).replace(/-retry\d+$/, "");
  return pattern.exec(rest)?.slice(1) ?? [];
}
