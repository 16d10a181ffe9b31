/**
 * A try's pictures. They cannot be redacted, so they stay in its raw trial directory, and are copied
 * into the run's folder only when the plan shares them.
 */
import { existsSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { PICTURE_DIR, PICTURE_NAME, readPicture, type Jpeg } from "../formats/pictures.js";
import type { Plan } from "../formats/plan.js";
import type { TrialDetail, TrialSummary } from "../formats/record.js";
import { ATTACHMENTS, runFolder, runLayout } from "./layout.js";

export interface Picture {
  /** The place in `detail.calls` of the step that it followed. Null for the end of the trial. */
  step: number | null;
  /** Equal pictures have the same name, in any trial. */
  file: string;
  /** It may leave this machine. If not, refer to it by `path`, and copy it nowhere. */
  shared: boolean;
  path: string;
  bytes: number;
  /** Null when the file is not the picture that was recorded. */
  read(): Jpeg | null;
}

/** The folders that may hold a picture of that name. */
type Lookup = (file: string) => string[];

/** Gives the pictures of any try of the run in `runDir`. */
export function pictureFinder(
  runDir: string,
  { screenshots }: Pick<Plan, "screenshots">,
): (record: TrialSummary, detail: TrialDetail) => Picture[] {
  const shared = screenshots === "shared";
  const inRun = sharedFolders(runDir);
  return (record, detail) => {
    const trialDir = listedPictures(detail).length > 0 && rawTrialDir(runDir, record);
    const raw = trialDir ? rawFolders(trialDir) : [];
    return findPictures(detail, (file) => [...(shared ? inRun(file) : []), ...raw], shared);
  };
}

/** The pictures that a record names, in order. */
export function listedPictures({
  calls,
  lastPicture,
}: TrialDetail): Pick<Picture, "step" | "file">[] {
  return [
    ...calls.flatMap(({ picture }, step) => (picture ? { step, file: picture } : [])),
    ...(lastPicture ? [{ step: null, file: lastPicture }] : []),
  ];
}

/** Those that are on this machine. */
export function findPictures(detail: TrialDetail, foldersOf: Lookup, shared: boolean): Picture[] {
  return listedPictures(detail).flatMap(({ step, file }) => {
    for (const dir of PICTURE_NAME.test(file) ? foldersOf(file) : []) {
      const path = join(dir, file);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size === 0) continue;
      return { step, file, shared, path, bytes: stats.size, read: () => readPicture(dir, file) };
    }
    return [];
  });
}

/** Copies the shared ones into a run's `attachments/`. */
export function sharePictures(pictures: Picture[], runDir: string): void {
  const dir = runFolder(runDir).attachments;
  for (const picture of pictures) {
    const jpeg = picture.shared && !readPicture(dir, picture.file) && picture.read();
    if (!jpeg) continue;
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, picture.file), jpeg.data);
  }
}

/** Whether a path within a run's folder, or within an artifact, is that of a shared picture. */
export function isAttachment(path: string): boolean {
  return basename(dirname(path)) === ATTACHMENTS && PICTURE_NAME.test(basename(path));
}

/** Shared pictures lie in the run's own `attachments/`, or in that of a downloaded artifact. */
function sharedFolders(runDir: string): Lookup {
  const { attachments, records } = runFolder(runDir);
  let folders: Map<string, string> | undefined;
  const index = (): Map<string, string> => {
    const downloaded = namesIn(records, "folder").map((name) => join(records, name, ATTACHMENTS));
    return new Map(downloaded.flatMap((dir) => namesIn(dir, "file").map((file) => [file, dir])));
  };
  return (file) => [attachments, (folders ??= index()).get(file) ?? []].flat();
}

/** Where a raw trial directory may hold pictures. */
export function rawFolders(trialDir: string): string[] {
  const steps = join(trialDir, "steps");
  return [trialDir, ...namesIn(steps, "folder").map((step) => join(steps, step))]
    .flatMap((dir) => ["agent", "verifier"].map((logs) => join(dir, logs)))
    .filter((dir) => namesIn(dir, "folder").includes(PICTURE_DIR))
    .map((dir) => join(dir, PICTURE_DIR));
}

/** The try's raw trial directory, if it ran here and `runDir` is still where it was written. */
export function rawTrialDir(runDir: string, { runId, arm, id }: TrialSummary): string | null {
  if (runId === null) return null;
  const layout = runLayout(dirname(dirname(resolve(runDir))), runId);
  const path = join(layout.jobDir(arm), id);
  const isHere = layout.dir === resolve(runDir) && dirname(path) === layout.jobDir(arm);
  return isHere && existsSync(path) ? path : null;
}

/** No link is followed, or listed. */
function namesIn(dir: string, kind: "file" | "folder"): string[] {
  if (!lstatSync(dir, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => (kind === "file" ? entry.isFile() : entry.isDirectory()))
    .map(({ name }) => name);
}
