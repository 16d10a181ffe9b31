/** How results moved from run to run: as a page, and as a section of a run's page. */
import { dot, line, ruleY, text, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import type { TrendFigure } from "../../../analysis/history/trend.js";
import { points, times, withInterval, type Estimate } from "../../../util/format.js";
import { armCell, notesOn, type ShownRun, type TrendSeries } from "../../history.js";
import type { HistoryPage, TrendView } from "../data.js";
import {
  Chart,
  Figure,
  intervalBars,
  pointsAxis,
  RATE_AXIS,
  ratioAxis,
  type Axis,
} from "./chart.js";
import { Sections } from "./sections.js";
import { column, figures, prose, Table, type Column } from "./table.js";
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

/** One figure of one run. Those of one `name` are joined by a line. */
interface Dot extends Partial<Estimate> {
  name: string;
  index: number;
  colour: string;
  tooltip: string;
  isFlagged: boolean;
}

interface RunChartProps {
  label: string;
  runs: ShownRun[];
  dots: Dot[];
  axis: Axis;
  /** The value at which two arms are equal. */
  equal?: number;
}

function RunChart({ label, runs, dots, axis, equal }: RunChartProps): VNode {
  const indexes = [...runs.keys()];
  // The last run has a label, as do up to five before it.
  const ticks = indexes.filter((at) => (runs.length - 1 - at) % Math.ceil(runs.length / 6) === 0);
  const tickFormat = (at: number): string | undefined => runs[at]?.createdAt.slice(5, 10);
  const changed = runs.flatMap(({ changes }, index) =>
    changes.length > 0 ? { index, tooltip: changes.join("\n") } : [],
  );
  const rows = dots.map((one) => {
    const isSolid =
      runs[one.index]!.complete && !runs[one.index]!.tooLittleData && one.low !== null;
    return { ...one, fill: isSolid ? one.colour : "var(--card)" };
  });
  const flagged = rows.filter((row) => row.isFlagged);
  const place = { x: "index", y: "estimate" };
  const options: PlotOptions = {
    ...{ height: 220, marginLeft: 48, marginTop: 28 },
    x: { type: "point", domain: indexes, ticks, tickFormat, label: null },
    y: { ...axis, grid: true, label: null },
    marks: [
      ruleY(equal === undefined ? [] : [equal], { strokeDasharray: "3 3", strokeOpacity: 0.5 }),
      text(changed, { x: "index", frameAnchor: "top", dy: -16, text: () => "△", title: "tooltip" }),
      intervalBars(rows, "index"),
      line(rows, { ...place, z: "name", stroke: "colour" }),
      dot(flagged, { ...place, r: 9, stroke: "var(--bad)" }),
      dot(rows, { ...place, r: 4, stroke: "colour", fill: "fill", title: "tooltip" }),
    ],
  };
  return (
    <Chart label={`${label}, run by run. The table below has the figures.`} options={options} />
  );
}

function overTime({ name, points: all }: TrendSeries, { show, of }: Measure): VNode {
  const dots = all.flatMap((point, index): Dot | [] => {
    const [{ run }, found] = [point, of(point)];
    if (found.estimate === null) return [];
    const tooltip = [`${run.runId}: ${withInterval(found, show)}`, ...run.changes].join("\n");
    return { ...found, name, index, tooltip, colour: "var(--accent)", isFlagged: found.unusual };
  });
  if (dots.length === 0) return <Note>Not enough data.</Note>;
  const values = all.map(of).flatMap(({ estimate, low, high }) => [estimate, low, high]);
  const [axis, equal] = show === times ? [ratioAxis(values), 1] : [pointsAxis(values), 0];
  const runs = all.map(({ run }) => run);
  return <RunChart label={name} runs={runs} dots={dots} axis={axis} equal={equal} />;
}

type OfRun = { run: ShownRun };

/** The newest run first. */
function runTable<Row extends OfRun>(name: string, rows: Row[], others: Column<Row>[]): VNode {
  const day = ({ run }: Row): string => run.createdAt.slice(0, 10);
  const columns: Column<Row>[] = [
    column("Run", ({ run }) => run.runId),
    column("Date", ({ run }) => run.createdAt, day),
    ...others,
  ];
  return <Table name={`Runs of ${name}`} rows={rows.toReversed()} limit={8} columns={columns} />;
}

/** Each arm's own success, against its accepted level. */
function Levels({ runs, benchmark }: TrendView): VNode {
  const names = [...new Set(runs.flatMap(({ arms }) => arms.map(({ name }) => name)))];
  const dots = runs.flatMap((run, index) =>
    run.arms
      .filter(({ graded }) => graded > 0)
      .map((arm) => ({
        name: arm.name,
        index,
        estimate: arm.success / arm.graded,
        colour: armColour(names.indexOf(arm.name)),
        tooltip: `${run.runId}, ${arm.name}: ${armCell(arm)}`,
        isFlagged: arm.flagged.length > 0,
      })),
  );
  const columns = names.map((name): Column<OfRun> => {
    const armOf = ({ run }: OfRun): ShownRun["arms"][number] | undefined =>
      run.arms.find((arm) => arm.name === name && arm.graded > 0);
    return column(
      name,
      (row) => (armOf(row) ? armOf(row)!.success / armOf(row)!.graded : null),
      (row) => (
        <span class={armOf(row)?.flagged.length ? "failure" : ""}>{armCell(armOf(row))}</span>
      ),
    );
  });
  const rows = runs.map((run) => ({ run }));
  return (
    <>
      <Figure title="Success of each arm">
        <RunChart label="Each arm's success" runs={runs} dots={dots} axis={RATE_AXIS} />
        <p class="row legend">
          {names.map((name, index) => (
            <ArmName name={name} index={index} />
          ))}
        </p>
      </Figure>
      {runTable(benchmark, rows, [...columns, prose("Notes", ({ run }) => notesOn(run) || null)])}
    </>
  );
}

function Series({ series, benchmark }: { series: TrendSeries; benchmark: string }): VNode {
  const measures = measuresOf(series);
  const columns = measures.map(({ title, show, of }): Column<Point> => ({
    ...figures(title, (point) => of(point).estimate),
    cell: (point) => `${withInterval(of(point), show)}${of(point).unusual ? ", flagged" : ""}`,
  }));
  return (
    <>
      <h3>{series.name}</h3>
      <div class="figures">
        {measures.map((measure) => (
          <Figure title={measure.title}>{overTime(series, measure)}</Figure>
        ))}
      </div>
      {runTable(`${benchmark}, ${series.name}`, series.points, columns)}
    </>
  );
}

export function Trend(trend: TrendView): VNode {
  const hasRuns = trend.runs.length > 0;
  return (
    <>
      <Facts name="warning" all={trend.findings} />
      <Note>{hasRuns ? `${trend.intro} ${LEGEND}` : trend.intro}</Note>
      {hasRuns && <Levels {...trend} />}
      {trend.series.map((one) => (
        <Series series={one} benchmark={trend.benchmark} />
      ))}
    </>
  );
}

export function History({ page: { trends } }: { page: HistoryPage }): VNode {
  const titleOf = (trend: TrendView): string => (trends.length > 1 ? trend.benchmark : "Trend");
  return <Sections all={trends.map((trend) => [titleOf(trend), <Trend {...trend} />])} />;
}
