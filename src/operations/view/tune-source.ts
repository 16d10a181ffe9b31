/** The data behind the page of a search. */
import { tuneResult } from "../../analysis/tune/result.js";
import { openRound, patchFile, readTune, roundFolder } from "../../records/tunes.js";
import { runStamp } from "../../records/watch.js";
import { tunePage } from "../../report/html/tune.js";
import type { RunSource } from "./run-source.js";

export function tuneSource(dir: string): RunSource {
  return {
    data() {
      const tune = readTune(dir);
      const read = (): unknown => {
        const rounds = tune.rounds.map((round) => openRound(dir, round));
        return tunePage(tuneResult(tune, rounds, (name) => patchFile(dir, name)));
      };
      return { version: [tune, tune.rounds.map((one) => runStamp(roundFolder(dir, one)))], read };
    },
    picture: () => undefined,
  };
}
