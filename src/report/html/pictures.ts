/** Which pictures the file carries. Only shared ones ever do, so the file is safe to pass on. */
import { relative, sep } from "node:path";
import type { Picture } from "../../records/attachments.js";
import { MIB } from "../../util/files.js";
import { plural } from "../../util/format.js";
import { pictureId, type TrialView } from "./data.js";
import { dataBlock } from "./file.js";

/** As they lie in the file: base64, which is a third larger than the JPEG. */
export const MAX_PICTURE_BYTES = 8 * MIB;

export interface WantedPicture {
  picture: Picture;
  /** The lower are wanted more, by tier and then by place. */
  tier: number;
  place: number;
}

/** A picture's address, from a report that lies in `dir`. */
export function pictureUrl(dir: string, { path }: Picture): string {
  return relative(dir, path).split(sep).map(encodeURIComponent).join("/");
}

/** `notes` say what the file does not carry. */
export function embedPictures(all: WantedPicture[]): { blocks: string[]; notes: string[] } {
  const wanted = all.toSorted((a, b) => a.tier - b.tier || a.place - b.place);
  const distinct = (shared: boolean): Map<string, Picture> =>
    new Map(
      wanted.flatMap(({ picture }) => (picture.shared === shared ? [[picture.file, picture]] : [])),
    );
  const [shared, kept] = [distinct(true), distinct(false)];
  let room = MAX_PICTURE_BYTES;
  let leftOut = 0;
  const blocks = [...shared.values()].flatMap((picture) => {
    const block = (bytes: Buffer): string => dataBlock(pictureId(picture.file), bytes);
    const size = block(Buffer.alloc(0)).length + 4 * Math.ceil(picture.bytes / 3);
    if (size > room) {
      leftOut += 1;
      return [];
    }
    const jpeg = picture.read();
    if (!jpeg) return [];
    room -= size;
    return block(jpeg.data);
  });
  const notes = [
    leftOut > 0 &&
      `This file holds ${blocks.length} of ${plural(shared.size, "picture")}, to keep them under ` +
        `${MAX_PICTURE_BYTES / MIB} MiB, with those of failures chosen first. The other ` +
        `${leftOut} show in "bench view", and while this file stays where it was written.`,
    kept.size > 0 &&
      "This run's pictures are private, so this file holds none of them. They show in " +
        '"bench view", and while this file stays where it was written.',
  ];
  return { blocks, notes: notes.filter((note) => note !== false) };
}

/**
 * The pictures that one task's trials show. Trials that did not succeed come first, with the
 * successes that they are compared to. Within a tier every trial gets its last picture before any
 * gets an earlier one.
 */
export function wantedPictures(trials: TrialView[], pictures: Picture[]): WantedPicture[] {
  const failed = ({ outcome }: TrialView): boolean => outcome !== "success";
  const troubled = new Set(trials.filter(failed).map(({ attempt }) => attempt));
  const byId = new Map(pictures.map((picture) => [pictureId(picture.file), picture]));
  return trials.flatMap((trial) => {
    const urls = [...trial.steps.map(({ picture }) => picture), trial.lastPicture];
    const shown = urls.flatMap((url) => (url ? pictureId(url) : []));
    return [...new Set(shown.toReversed())].map((id, fromEnd) => ({
      picture: byId.get(id)!,
      tier: troubled.has(trial.attempt) ? 0 : 1,
      // A failure's pictures are taken at twice the pace of a success's.
      place: failed(trial) ? fromEnd : 2 * fromEnd + 0.5,
    }));
  });
}
