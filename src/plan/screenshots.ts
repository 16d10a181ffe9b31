import type { Named } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import type { Suite } from "../contracts/plugin.js";
import type { Plan } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import type { RunRequest } from "../formats/request.js";

/** Whether a run takes screenshots, and whether they may leave the machine. */
export function screenshotsOf(
  benchmark: Named<BenchmarkFile>,
  suite: Pick<Suite, "redaction">,
  request: Pick<RunRequest, "screenshots">,
): Plan["screenshots"] {
  if (benchmark.share_screenshots && suite.redaction === "strict") {
    throw new InputError(
      `${benchmark.file}: share_screenshots: the suite "${benchmark.suite}" needs strict redaction, ` +
        "and a picture cannot be redacted. Remove share_screenshots.",
    );
  }
  if (!(request.screenshots ?? benchmark.screenshots)) return "off";
  return benchmark.share_screenshots ? "shared" : "private";
}
