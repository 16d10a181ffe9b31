/** A search: its verdict, each candidate's fate and patch, and the runs behind them. */
import type { VNode } from "preact";
import type { TunePage } from "../data.js";
import { Sections } from "./sections.js";
import { isServed } from "./source.js";
import { figures, Table } from "./table.js";
import { Fold, Note, Notes, SIGNS } from "./ui.js";

type Round = TunePage["rounds"][number];

const LINE_KINDS: Record<string, string> = { "-": "removed", "+": "added" };

function Patch({ name, text, open }: TunePage["patches"][number] & { open: boolean }): VNode {
  return (
    <Fold summary={name} name={name} open={open}>
      <pre class="diff" tabIndex={0}>
        {text.split("\n").map((line) => (
          <span class={LINE_KINDS[line.charAt(0)]}>{`${line}\n`}</span>
        ))}
      </pre>
    </Fold>
  );
}

function Candidates({ words: { candidates, notes } }: Pick<TunePage, "words">): VNode {
  const columns = candidates.head.map((title, at) => ({
    title,
    value: (row: string[]) => row[at] ?? null,
  }));
  return (
    <>
      <Table name="Candidates" rows={candidates.rows} columns={columns} />
      <Note>Successes and median agent time. Only those on test decide the verdict.</Note>
      <Notes all={notes} />
    </>
  );
}

function Rounds({ rounds }: Pick<TunePage, "rounds">): VNode {
  const link = ({ runId }: Round): VNode => (
    <a href={`../${runId}/${isServed ? "" : "report.html"}`}>{runId}</a>
  );
  return (
    <Table
      name="Rounds"
      rows={rounds}
      columns={[
        { title: "Run", value: ({ runId }) => runId, cell: link },
        { title: "Round", value: ({ kind }) => kind },
        figures("Trials", ({ trials }: Round) => trials),
        { title: "Versions", kind: "prose", value: ({ arms }) => arms.join(", ") },
      ]}
    />
  );
}

export function Tune({ page }: { page: TunePage }): VNode {
  const { tone, words, patches, tested, rounds } = page;
  const folds = patches.map((one) => <Patch {...one} open={one.name === tested} />);
  return (
    <Sections
      all={[
        ["Candidates", <Candidates words={words} />],
        ["Patches", folds.length > 0 && folds],
        ["Rounds", rounds.length > 0 && <Rounds rounds={rounds} />],
      ]}
    >
      <section class={`card verdict of-${tone}`} aria-label="Verdict">
        <p class={`headline ${tone}`}>
          {SIGNS[tone]} {words.headline}
        </p>
        {words.summary.map((text) => (
          <p>{text}</p>
        ))}
      </section>
    </Sections>
  );
}

/** Above the list of runs. */
export function TuneLinks({ ids }: { ids: string[] }): VNode {
  return (
    <>
      {ids.map((id) => (
        <Note>
          Tuning: <a href={`runs/${encodeURIComponent(id)}/`}>{id}</a>
        </Note>
      ))}
    </>
  );
}
