/** What the steps of one `bench tune` share. */
import type { DriveOptions } from "../../driver/drive.js";
import type { RunRequest } from "../../formats/request.js";
import type { Tune } from "../../formats/tune.js";
import type { Subject } from "../../plan/tune/select.js";
import type { Host } from "../../util/host.js";

export interface Search {
  host: Host;
  dir: string;
  /** Changed in place, and stored by `save`. */
  tune: Tune;
  subject: Subject;
  /** The stored request, under the limits that this command gave. */
  request: RunRequest;
  capUsd: number;
  reporter: DriveOptions["reporter"];
  save(): void;
}

/** Ends the command, and leaves the search to be resumed. Its message says why. */
export class Pause extends Error {}
