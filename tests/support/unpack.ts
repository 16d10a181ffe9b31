import { gunzipSync } from "node:zlib";

/** Text with the viewer's compressed blocks opened, so that a search sees all that a report holds. */
export function unpacked(text: string): string {
  return text.replace(/(?<=<script type="text\/plain" id="data\?[^"]*">)[^<]+/g, (block) =>
    gunzipSync(Buffer.from(block, "base64")).toString(),
  );
}
