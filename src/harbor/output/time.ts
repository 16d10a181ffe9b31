/** Harbor's timestamps: to the microsecond, and in some files without a zone, which we take as UTC. */
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
/** The usual case, which needs only its microseconds cut off. */
const IN_UTC =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}\.\d{3,6}Z$/;

/** Milliseconds since the epoch, with their fraction. Null for anything but a timestamp. */
export function millisOf(value: unknown): number | null {
  const parts = typeof value === "string" ? TIMESTAMP.exec(value) : null;
  if (!parts) return null;
  const whole = Date.parse(`${parts[1]}T${parts[2]}${parts[4] ?? "Z"}`);
  return Number.isNaN(whole) ? null : whole + Number(parts[3] ?? 0) * 1000;
}

/** A timestamp as records hold it. */
export function instantOf(value: unknown): string | null {
  if (typeof value === "string" && IN_UTC.test(value)) return `${value.slice(0, 23)}Z`;
  const millis = millisOf(value);
  return millis === null ? null : new Date(millis).toISOString();
}
