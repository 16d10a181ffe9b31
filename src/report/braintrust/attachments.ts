/** Uploads a run's pictures, each once, before the rows that refer to them. */
import pMap from "p-map";
import * as z from "zod";
import { PICTURE_TYPE } from "../../formats/pictures.js";
import type { Picture } from "../../records/attachments.js";
import { validate } from "../../util/validate.js";
import { uuidOf, type Client } from "./client.js";

const AT_ONCE = 6;
/** So many failures in a row are an outage, and each further picture would wait out its retries. */
const GIVE_UP_AFTER = 12;

const slotSchema = z.object({ signedUrl: z.url(), headers: z.record(z.string(), z.string()) });
const uploadedSchema = z.object({ status: z.object({ upload_status: z.literal("done") }) });

export class Attachments {
  /** What a row holds in place of each file. A picture that failed has none, and costs only itself. */
  readonly references = new Map<string, object>();
  readonly failed = new Set<string>();
  lastError: unknown;
  private failuresInRow = 0;

  constructor(
    private readonly client: Client,
    private readonly runId: string,
  ) {}

  async upload(pictures: Picture[]): Promise<void> {
    const distinct = new Map(pictures.map((picture) => [picture.file, picture]));
    const attempt = async (picture: Picture): Promise<void> => {
      if (this.references.has(picture.file) || this.failed.has(picture.file)) return;
      if (this.failuresInRow >= GIVE_UP_AFTER) return void this.failed.add(picture.file);
      try {
        await this.uploadOne(picture);
        this.failuresInRow = 0;
      } catch (error) {
        this.failed.add(picture.file);
        this.lastError = error;
        this.failuresInRow++;
      }
    };
    await pMap(distinct.values(), attempt, { concurrency: AT_ONCE });
  }

  private async uploadOne({ file: filename, read }: Picture): Promise<void> {
    const jpeg = read();
    if (!jpeg) return;
    const { org, project, apiUrl, call, send } = this.client;
    const key = uuidOf([project, this.runId, filename]);
    const named = { key, filename, content_type: PICTURE_TYPE };
    const params = { ...named, org_id: org.id };
    // An attachment that is not there yet is a refusal.
    const found = await call("GET", `${apiUrl}/attachment?${new URLSearchParams(params)}`).catch(
      () => null,
    );
    if (!uploadedSchema.safeParse(found).success) {
      const slot = await call("POST", `${apiUrl}/attachment`, params);
      const { signedUrl, headers } = validate(slotSchema, slot, "its address for a screenshot");
      if (signedUrl.includes("blob.core.windows.net")) headers["x-ms-blob-type"] = "BlockBlob";
      await send(signedUrl, { method: "PUT", headers, body: new Uint8Array(jpeg.data) });
      const status = { upload_status: "done" };
      await call("POST", `${apiUrl}/attachment/status`, { key, org_id: org.id, status });
    }
    this.references.set(filename, { type: "braintrust_attachment", ...named });
  }
}
