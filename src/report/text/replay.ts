/** A replay as text: where today's results differ from the stored ones. */
import type { Difference, PlayComparison } from "../../analysis/replay/compare.js";
import type { Play } from "../../formats/play.js";
import { plural } from "../../util/format.js";
import { glimpse, indented, section } from "./lines.js";

const PHRASES: Record<Difference["kind"], string> = {
  error: "fails, where it worked",
  empty: "returns nothing, where it returned data",
  mended: "works, where it failed",
  differs: "returns something else",
  lost: "no longer returns the answer that the task expects",
  withdrawn: "is no longer offered",
};

/** Plain text, for whichever format shows it. */
export function differenceSentence({ call, tool, kind, excuse }: Difference): string {
  return `Call ${call}: ${tool} ${PHRASES[kind]}.${excuse ? ` ${excuse}` : ""}`;
}

export function replayText(comparison: PlayComparison, play: Play): string {
  const { calls, compared, differences, skipped } = comparison;
  const differing = new Set(differences.map(({ call }) => call));
  const stillFailing = play.calls.flatMap(({ answers }, index) => {
    const failed = !differing.has(index + 1) && answers.findLast(({ ok }) => !ok);
    return failed ? `Call ${index + 1}: ${failed.name}: ${glimpse(failed.result)}` : [];
  });
  const verdict =
    differences.length > 0
      ? `${plural(differences.length, "result differs", "results differ")} (- stored, + today).`
      : "Every result is the same as the stored one.";
  return [
    `Played ${compared} of ${plural(calls, "call")}.${compared > 0 ? ` ${verdict}` : ""}`,
    ...differences.flatMap((one) => [
      "",
      differenceSentence(one),
      ...indented([`with ${glimpse(one.arguments)}`, ...one.diff]),
    ]),
    ...section("Failed again, in the same way", stillFailing),
    ...section(
      "Not played, so later calls may meet another page",
      skipped.map(({ call, tool, reason }) => `Call ${call}: ${tool}. ${reason}`),
    ),
  ].join("\n");
}
