/** Small pictures, and the files that the camera leaves of them. */
import { pictureName } from "../../src/formats/pictures.js";

/** The segments of a 640 by 480 JPEG. `label` makes it differ from others, and `bytes` large. */
export function aJpeg(label: string, bytes = 100) {
  const frame = "ffc0000b0801e0028001011100";
  const start = Buffer.from(`ffd8${frame}ffda0008010100003f00`, "hex");
  return Buffer.concat([start, Buffer.alloc(bytes, label), Buffer.from("ffd9", "hex")]);
}

/** A `screenshots` folder in `dir`. Each picture comes with its call's id, or null for the end. */
export function aPictureFolder(dir: string, pictures: [string | null, Buffer][]) {
  const lines = pictures.map(([call, data]) => JSON.stringify({ call, file: pictureName(data) }));
  return {
    [`${dir}/screenshots/index.jsonl`]: `${lines.join("\n")}\n`,
    ...Object.fromEntries(
      pictures.map(([, data]) => [`${dir}/screenshots/${pictureName(data)}`, data]),
    ),
  };
}
