/** The data of a search's page. */
import { existsSync, readFileSync } from "node:fs";
import type { TuneResult } from "../../analysis/tune/result.js";
import { clip } from "../../util/format.js";
import { tuneWords } from "../tune.js";
import type { TunePage } from "./data.js";

const MOST_PATCH_CHARS = 50_000;

export function tunePage(result: TuneResult): TunePage {
  const patches = result.candidates.flatMap(({ name, patch: path }) =>
    path && existsSync(path)
      ? { name, text: clip(readFileSync(path, "utf8"), MOST_PATCH_CHARS) }
      : [],
  );
  return {
    kind: "tune",
    title: `Tuning ${result.arm} on ${result.benchmark}`,
    description: "",
    byline: result.id,
    tone: !result.complete ? "working" : result.verdict === "improved" ? "success" : "ungraded",
    words: tuneWords(result),
    tested: result.test?.candidate ?? null,
    patches,
    rounds: result.rounds.filter(({ trials }) => trials > 0),
  };
}
