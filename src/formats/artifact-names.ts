/**
 * Artifact names. An artifact cannot be replaced, and a failed upload may still hold its name, so
 * each ends in the run attempt and in a count of uploads tried.
 */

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

export function parsePlanName(runId: string, name: string): PlanName | undefined {
  const [wave, attempt] = fieldsOf(runId, name, /^plan-(\d+)-(\d+)$/);
  return wave ? { wave: Number(wave), attempt: Number(attempt) } : undefined;
}

export function parseRecordsName(runId: string, name: string): RecordsName | undefined {
  const [shard, part] = fieldsOf(runId, name, /^records-(\d+-\d+-\d+)-part(\d+)$/);
  return shard ? { shard, part: Number(part) } : undefined;
}

/** The run attempt that uploaded this run folder. */
export function parseRunName(runId: string, name: string): number | undefined {
  const [attempt] = fieldsOf(runId, name, /^run-(\d+)$/);
  return attempt ? Number(attempt) : undefined;
}

function fieldsOf(runId: string, name: string, pattern: RegExp): string[] {
  if (!name.startsWith(prefix(runId))) return [];
  const rest = name.slice(prefix(runId).length).replace(/-retry\d+$/, "");
  return pattern.exec(rest)?.slice(1) ?? [];
}
