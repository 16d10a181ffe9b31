/** A replay as text: where today's results differ from the stored ones. */
import type { ResultDifference, PlayComparison } from "../analysis/replay/compare.js";
import type { Play } from "../formats/play.js";
import { plural } from "../util/format.js";
import { glimpse } from "./console.js";
import { bullets, code, section, type Content } from "./document.js";

const PHRASES: Record<ResultDifference["kind"], string> = {
  error: "fails, where it worked",
  empty: "returns nothing, where it returned data",
  mended: "works, where it failed",
  differs: "returns something else",
  lost: "no longer returns the answer that the task expects",
  withdrawn: "is no longer offered",
};

/** Plain text, for whichever format shows it. */
export function differenceSentence({ call, tool, kind, excuse }: ResultDifference): string {
  return `Call ${call}: ${tool} ${PHRASES[kind]}.${excuse ? ` ${excuse}` : ""}`;
}

export function replayContent(comparison: PlayComparison, play: Play): Content {
  if (play.fault) return code([`The replay could not be run. ${play.fault}`]);
  const { calls, compared, differences, skipped } = comparison;
  const differing = new Set(differences.map(({ call }) => call));
  const stillFailing = play.calls.flatMap(({ answers }, index) => {
    const failed = !differing.has(index + 1) && answers.findLast(({ ok }) => !ok);
    return failed ? `Call ${index + 1}: ${failed.name}: ${glimpse(failed.result)}` : [];
  });
  const notPlayed = skipped.map(({ call, tool, reason }) => `Call ${call}: ${tool}. ${reason}`);
  const result =
    differences.length > 0
      ? `${plural(differences.length, "result differs", "results differ")} (- stored, + today).`
      : "Every result is the same as the stored one.";
  return [
    `Played ${compared} of ${plural(calls, "call")}.${compared > 0 ? ` ${result}` : ""}`,
    differences.map((one) =>
      section(differenceSentence(one), code([`with ${glimpse(one.arguments)}`, ...one.diff])),
    ),
    section("Failed again, in the same way", bullets(stillFailing)),
    section("Not played, so later calls may meet another page", bullets(notPlayed)),
  ];
}
