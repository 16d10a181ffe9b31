/** A table that sorts by any column. In a narrow window each row is a card of labelled cells. */
import type { ComponentChildren, VNode } from "preact";
import { DASH } from "../../../util/format.js";
import { useRemembered } from "./memory.js";

type Value = number | string | null;

export interface Column<Row> {
  title: string;
  /** What it sorts by, and what it shows where there is no `cell`. Null is unknown, and comes last. */
  value(row: Row): Value;
  cell?(row: Row): ComponentChildren;
  /** Prose takes the room that is left, and a figure is set to the right. */
  kind?: "prose" | "figure";
}

/** The first names the row. One that is false is left out. */
export type Columns<Row> = (Column<Row> | false)[];

type Cell<Row> = Column<Row>["cell"];

export function column<Row>(
  title: string,
  value: (row: Row) => Value,
  cell?: Cell<Row>,
): Column<Row> {
  return { title, value, cell };
}

export function prose<Row>(
  title: string,
  value: (row: Row) => Value,
  cell?: Cell<Row>,
): Column<Row> {
  return { title, value, cell, kind: "prose" };
}

/** A column of figures. It is left out where no row has one. */
export function figures<Row>(
  title: string,
  value: (row: Row) => number | null,
  show: (figure: number, row: Row) => ComponentChildren = String,
): Column<Row> {
  const cell = (row: Row): ComponentChildren => {
    const figure = value(row);
    return figure === null ? DASH : show(figure, row);
  };
  return { title, value, cell, kind: "figure" };
}

interface Order {
  by: string;
  down: boolean;
}

const collator = new Intl.Collator("en", { numeric: true });

function sorted<Row>(rows: Row[], columns: Column<Row>[], order: Order | null): Row[] {
  const column = columns.find(({ title }) => title === order?.by);
  if (!column) return rows;
  return rows.toSorted((first, second) => {
    const [a, b] = [column.value(first), column.value(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const rising = typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
    return order?.down ? -rising : rising;
  });
}

interface TableProps<Row> {
  /** Unique within the page. */
  name: string;
  rows: Row[];
  columns: Columns<NoInfer<Row>>;
  /** Where rows come and go, so that the focus stays with its row. */
  keyOf?(row: Row): string;
  /** More rows than this are shown on request. */
  limit?: number;
  class?: string;
}

/** One with no rows is left out. */
export function Table<Row>(props: TableProps<Row>): VNode | null {
  const { name, rows, keyOf, limit = Infinity } = props;
  const [order, setOrder] = useRemembered<Order | null>(`order ${name}`, null);
  const [showsAll, setShowsAll] = useRemembered(`all ${name}`, false);
  if (rows.length === 0) return null;
  const isKnown = (column: Column<Row>): boolean =>
    column.kind !== "figure" || rows.some((row) => column.value(row) !== null);
  const columns = props.columns.filter((column) => column !== false).filter(isKnown);
  const heading = ({ title, kind }: Column<Row>): VNode => {
    const down = order?.by === title ? order.down : undefined;
    const state = down === undefined ? undefined : down ? "descending" : "ascending";
    // Figures start with the greatest, and names with the first.
    const sort = (): void => setOrder({ by: title, down: state ? !down : kind === "figure" });
    return (
      <th scope="col" class={kind} aria-sort={state}>
        <button onClick={sort}>{title}</button>
      </th>
    );
  };
  const cell = (row: Row, column: Column<Row>, at: number): VNode => {
    const content = column.cell ? column.cell(row) : (column.value(row) ?? DASH);
    if (at === 0) return <th scope="row">{content}</th>;
    return (
      <td class={column.kind} data-label={column.title}>
        {content}
      </td>
    );
  };
  return (
    <div class={`table ${props.class ?? ""}`}>
      <table aria-label={name}>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {sorted(rows, columns, order)
            .slice(0, showsAll ? undefined : limit)
            .map((row) => (
              <tr key={keyOf?.(row)}>{columns.map((column, at) => cell(row, column, at))}</tr>
            ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <button class="more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? `Show the first ${limit}` : `Show all ${rows.length}`}
        </button>
      )}
    </div>
  );
}
