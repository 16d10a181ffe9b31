/**
 * How a stored file of version 1 becomes one of version 2. Files are upgraded as they are read and
 * stay as they are on disk. A field that version 1 lacks gets a value that claims nothing.
 */
import { withDurations } from "./call-durations.js";
import { PLAN } from "./plan.js";
import { RECORD } from "./record.js";

/** A file as parsed, before any schema has checked it: it may be damaged. */
type Stored = Record<string, unknown>;

/** By format. A format that is still at version 1 has none. */
export const FROM_VERSION_1: Record<string, (old: Stored) => Stored> = {
  [PLAN.format]: planFromVersion1,
  [RECORD.format]: recordFromVersion1,
};

function planFromVersion1(old: Stored): Stored {
  return { ...old };
}

function recordFromVersion1(old: Stored): Stored {
  return { ...old, scoreName: null, checks: [], ...withDurations(old) };
}
