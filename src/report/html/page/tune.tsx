/** A search: its verdict, each candidate's fate and patch, and the runs behind them. */
import type { VNode } from "preact";
import type { TunePage } from "../data.js";
import { Sections } from "./sections.js";
import { isServed } from "./source.js";
import { column, figures, prose, Table, type Columns } from "./table.js";
import { Diff, Fold, Notes, Verdict } from "./ui.js";

const LEGEND = "Successes and median agent time. Only those on test decide the verdict.";

type Round = TunePage["rounds"][number];

const link = ({ runId }: Round): VNode => (
  <a href={`../${runId}/${isServed ? "" : "report.html"}`}>{runId}</a>
);

const ROUND_COLUMNS: Columns<Round> = [
  column("Run", ({ runId }) => runId, link),
  column("Round", ({ kind }) => kind),
  figures("Trials", ({ trials }) => trials),
  prose("Versions", ({ arms }) => arms.join(", ")),
];

export function Tune({
  page: { tone, words, patches, tested, rounds },
}: {
  page: TunePage;
}): VNode {
  const { head, rows } = words.candidates;
  const columns = head.map((title, at) => column(title, (row: string[]) => row[at] ?? null));
  const candidates = (
    <>
      <Table name="Candidates" rows={rows} columns={columns} />
      <Notes all={[LEGEND, ...words.notes]} />
    </>
  );
  const folds = patches.map(({ name, text }) => (
    <Fold summary={name} name={name} open={name === tested}>
      <Diff lines={text.split("\n")} />
    </Fold>
  ));
  return (
    <Sections
      all={[
        ["Candidates", candidates],
        ["Patches", folds.length > 0 && folds],
        [
          "Rounds",
          rounds.length > 0 && <Table name="Rounds" rows={rounds} columns={ROUND_COLUMNS} />,
        ],
      ]}
    >
      <Verdict kind={tone} title={words.headline}>
        {words.summary.map((text) => (
          <p>{text}</p>
        ))}
      </Verdict>
    </Sections>
  );
}
