/** How results moved from run to run: as a page, and as a section of a run's page. */
import { dot, line, ruleX, ruleY, text, type Markish, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import type { TrendFigure } from "../../../analysis/history/trend.js";
import { percent, points, times, withInterval } from "../../../util/format.js";
import { armCell, notesOn, type ShownRun, type TrendSeries } from "../../history.js";
import type { HistoryPage, TrendView } from "../data.js";
import { Chart, Figure, pointsAxis, ratioAxis } from "./chart.js";
import { Sections } from "./sections.js";
import { Table, type Column } from "./table.js";
import { armColour, ArmName, Note } from "./ui.js";
import { Facts } from "./words.js";

const LEGEND =
  "△ marks a change of set-up, named in the table. A hollow point is from an incomplete run, or " +
  "has too little data for an interval. A ring marks a figure that is flagged.";

type Point = TrendSeries["points"][number];

interface Measure {
  title: string;
  show: typeof times;
  of(point: Point): TrendFigure;
}

function measuresOf(series: TrendSeries): Measure[] {
  // With no partial credit, the mean score is the rate of success.
  const score = (point: Point): TrendFigure => point.scoreDiff ?? point.successDiff;
  return [
    { title: "Success, in points", show: points, of: (point) => point.successDiff },
    ...(series.points.some((point) => point.scoreDiff)
      ? [{ title: "Mean score, in points", show: points, of: score }]
      : []),
    { title: "Median speedup", show: times, of: (point) => point.speedup },
  ];
}

const isSolid = (run: ShownRun): boolean => run.complete && !run.tooLittleData;

/** A point for each run. The last has a label, as do up to five before it. */
function runAxis(runs: ShownRun[]): PlotOptions["x"] {
  const every = Math.ceil(runs.length / 6);
  const indexes = [...runs.keys()];
  return {
    type: "point",
    domain: indexes,
    ticks: indexes.filter((index) => (runs.length - 1 - index) % every === 0),
    tickFormat: (index: number) => runs[index]?.createdAt.slice(5, 10),
    label: null,
  };
}

function changeMarks(runs: ShownRun[]): Markish {
  const changed = runs.flatMap(({ changes }, index) =>
    changes.length > 0 ? { index, said: changes.join("\n") } : [],
  );
  return text(changed, { x: "index", frameAnchor: "top", dy: -16, text: () => "△", title: "said" });
}

function OverTime({ series, measure }: { series: TrendSeries; measure: Measure }): VNode {
  const isRatio = measure.show === times;
  const rows = series.points.map((point, index) => {
    const [{ run }, found] = [point, measure.of(point)];
    const said = [`${run.runId}: ${withInterval(found, measure.show)}`, ...run.changes].join("\n");
    const colour = found.unusual ? "var(--bad)" : "var(--accent)";
    const fill = isSolid(run) && found.low !== null ? colour : "var(--card)";
    return { ...found, index, run, said, colour, fill };
  });
  const known = rows.filter((row) => row.estimate !== null);
  if (known.length === 0) return <Note>Not enough data.</Note>;
  const values = rows.flatMap((row) => [row.estimate, row.low, row.high]);
  const runs = rows.map(({ run }) => run);
  const place = { x: "index", y: "estimate" };
  const options: PlotOptions = {
    height: 200,
    marginLeft: 48,
    x: runAxis(runs),
    y: { ...(isRatio ? ratioAxis(values) : pointsAxis(values)), grid: true },
    marks: [
      ruleY([isRatio ? 1 : 0], { strokeDasharray: "3 3", strokeOpacity: 0.5 }),
      changeMarks(runs),
      ruleX(
        known.filter((row) => row.low !== null),
        { x: "index", y1: "low", y2: "high", stroke: "colour", strokeWidth: 2, strokeOpacity: 0.5 },
      ),
      line(known, { ...place, stroke: "var(--accent)", strokeWidth: 1 }),
      dot(known, { ...place, r: 4, stroke: "colour", fill: "fill", title: "said" }),
      dot(
        known.filter((row) => row.unusual),
        { ...place, r: 9, stroke: "var(--bad)" },
      ),
    ],
  };
  return (
    <Chart
      label={`${series.name}, run by run. The table below has the figures.`}
      options={options}
    />
  );
}

const RUN_COLUMNS: Column<{ run: ShownRun }>[] = [
  { title: "Run", value: ({ run }) => run.runId },
  {
    title: "Date",
    value: ({ run }) => run.createdAt,
    cell: ({ run }) => run.createdAt.slice(0, 10),
  },
];

/** Each arm's own success, against its accepted level. */
function Levels({ runs, benchmark }: { runs: ShownRun[]; benchmark: string }): VNode {
  const names = [...new Set(runs.flatMap(({ arms }) => arms.map(({ name }) => name)))];
  const rows = runs.flatMap((run, index) =>
    run.arms
      .filter(({ graded }) => graded > 0)
      .map((arm) => {
        const colour = armColour(names.indexOf(arm.name));
        const said = `${run.runId}, ${arm.name}: ${armCell(arm)}`;
        return {
          ...arm,
          index,
          said,
          colour,
          rate: arm.success / arm.graded,
          fill: isSolid(run) ? colour : "var(--card)",
        };
      }),
  );
  const place = { x: "index", y: "rate" };
  const options: PlotOptions = {
    ...{ height: 220, marginLeft: 48, marginTop: 28, x: runAxis(runs) },
    y: { domain: [0, 1], ticks: 4, tickFormat: percent, grid: true, label: null },
    marks: [
      changeMarks(runs),
      line(rows, { ...place, z: "name", stroke: "colour" }),
      dot(
        rows.filter(({ flagged }) => flagged.length > 0),
        { ...place, r: 9, stroke: "var(--bad)" },
      ),
      dot(rows, { ...place, r: 4, stroke: "colour", fill: "fill", title: "said" }),
    ],
  };
  const column = (name: string): Column<{ run: ShownRun }> => {
    const armOf = ({ run }: { run: ShownRun }): ShownRun["arms"][number] | undefined =>
      run.arms.find((arm) => arm.name === name && arm.graded > 0);
    return {
      title: name,
      value: (row) => (armOf(row) ? armOf(row)!.success / armOf(row)!.graded : null),
      cell: (row) => (
        <span class={armOf(row)?.flagged.length ? "failure" : ""}>{armCell(armOf(row))}</span>
      ),
    };
  };
  return (
    <>
      <Figure title="Success of each arm">
        <Chart
          label="Each arm's success, run by run. The table below has the figures."
          options={options}
        />
        <p class="badges legend">
          {names.map((name, index) => (
            <ArmName name={name} index={index} />
          ))}
        </p>
      </Figure>
      <Table
        name={`Runs of ${benchmark}`}
        rows={runs.toReversed().map((run) => ({ run }))}
        limit={8}
        columns={[
          ...RUN_COLUMNS,
          ...names.map(column),
          { title: "Notes", kind: "prose", value: ({ run }) => notesOn(run) || null },
        ]}
      />
    </>
  );
}

function Series({ series, benchmark }: { series: TrendSeries; benchmark: string }): VNode {
  const measures = measuresOf(series);
  const column = ({ title, show, of }: Measure): Column<Point> => ({
    title,
    kind: "figure",
    value: (point) => of(point).estimate,
    cell: (point) => `${withInterval(of(point), show)}${of(point).unusual ? ", flagged" : ""}`,
  });
  return (
    <>
      <h3>{series.name}</h3>
      <div class="figures">
        {measures.map((measure) => (
          <Figure title={measure.title}>
            <OverTime series={series} measure={measure} />
          </Figure>
        ))}
      </div>
      <Table
        name={`Runs of ${benchmark}, ${series.name}`}
        rows={series.points.toReversed()}
        limit={8}
        columns={[...RUN_COLUMNS, ...measures.map(column)]}
      />
    </>
  );
}

export function Trend({
  trend: { benchmark, intro, findings, runs, series },
}: {
  trend: TrendView;
}): VNode {
  return (
    <>
      <Facts name="warning" all={findings} />
      <Note>
        {intro} {runs.length > 0 && LEGEND}
      </Note>
      {runs.length > 0 && <Levels runs={runs} benchmark={benchmark} />}
      {series.map((one) => (
        <Series series={one} benchmark={benchmark} />
      ))}
    </>
  );
}

export function History({ page: { trends } }: { page: HistoryPage }): VNode {
  return (
    <Sections
      all={trends.map((trend) => [
        trends.length > 1 ? trend.benchmark : "Trend",
        <Trend trend={trend} />,
      ])}
    />
  );
}
