/** A folder of screenshots with its log, kept under the cap on bytes. */
import { appendFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MAX_PICTURE_BYTES_PER_TRIAL, PICTURE_LOG, PICTURE_NAME } from "../../formats/pictures.js";
import { pictureName, type PictureLine } from "../../formats/pictures.js";

export class PictureFolder {
  constructor(private readonly dir: string) {
    mkdirSync(dir, { recursive: true });
  }

  /** A page that has not changed gives the same file again. */
  add(call: string | null, data: Buffer): void {
    const file = pictureName(data);
    writeFileSync(join(this.dir, file), data);
    this.log({ call, file });
    this.dropOldest();
  }

  log(line: PictureLine): void {
    appendFileSync(join(this.dir, PICTURE_LOG), `${JSON.stringify(line)}\n`);
  }

  /** Emptied and not deleted: a file that vanishes while Harbor copies the logs would end the copy. */
  private dropOldest(): void {
    const files = readdirSync(this.dir)
      .filter((name) => PICTURE_NAME.test(name))
      .map((name) => ({ path: join(this.dir, name), stats: statSync(join(this.dir, name)) }))
      .filter(({ stats }) => stats.size > 0)
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let bytes = 0;
    for (const { path, stats } of files) {
      bytes += stats.size;
      if (bytes > MAX_PICTURE_BYTES_PER_TRIAL) writeFileSync(path, "");
    }
  }
}
