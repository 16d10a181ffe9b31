/** Uploads a trial's pictures, each once, before the rows that refer to them. */
import type { Attachment, BraintrustState } from "braintrust";
import pMap from "p-map";
import { PICTURE_TYPE } from "../../formats/pictures.js";
import type { Picture } from "../../records/attachments.js";
import { within } from "../../util/wait.js";
import type { Span } from "./spans.js";

const AT_ONCE = 6;
/** An upload is three requests. The one to the object store has no time limit of its own. */
const REQUESTS = 3;

/** Gives, by file name, what a row holds in place of each. */
export async function uploadPictures(
  root: Span,
  state: BraintrustState,
  stallSeconds: number,
): Promise<Map<string, Attachment["reference"]>> {
  const { Attachment } = await import("braintrust");
  const references = new Map<string, Attachment["reference"]>();
  const upload = async ({ file: filename, read }: Picture): Promise<void> => {
    const jpeg = read();
    if (!jpeg) return;
    const data = new Uint8Array(jpeg.data).buffer;
    const attachment = new Attachment({ data, filename, contentType: PICTURE_TYPE, state });
    const signal = AbortSignal.timeout(Math.ceil(REQUESTS * stallSeconds * 1000));
    const { upload_status, error_message } = await within(signal, attachment.upload());
    if (upload_status !== "done")
      throw new Error(`a screenshot was not accepted: ${error_message}`);
    references.set(filename, attachment.reference);
  };
  const distinct = new Map(picturesIn(root).map((picture) => [picture.file, picture]));
  await pMap(distinct.values(), upload, { concurrency: AT_ONCE });
  return references;
}

function picturesIn({ picture, children }: Span): Picture[] {
  return [...(picture ? [picture] : []), ...children.flatMap(picturesIn)];
}
