/** Lists of tasks in JSON or JSON lines, with our keys or those of a published benchmark. */
import * as z from "zod";
import { faultyFile, readJson, readText, shown } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import { hashOf, isTable } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";
import { validate } from "../../util/validate.js";
import { ID_LENGTH, type Task, type TaskFile, taskFileSchema, taskSchema } from "./schema.js";

/** One value of the list, and where it is: "line 3" or "row 3". */
interface Row {
  place: string;
  value: unknown;
}

/** Other benchmarks' names for our keys. A row is of the first whose own names it uses. */
const DIALECTS: Partial<Record<keyof Task, string>>[] = [
  // WebVoyager
  { goal: "ques", start_url: "web", site: "web_name" },
  // Online-Mind2Web
  { id: "task_id", goal: "confirmed_task", start_url: "website", kind: "level" },
];

const anyId = z.preprocess(
  (id) => (typeof id === "number" ? String(id) : id),
  z.string().trim().min(1, "is empty. Fill it in."),
);
const ownRow = taskSchema.extend({ id: anyId });

/** `places` says where in the file each task is. */
export function readList(path: string): TaskFile & { places: string[] } {
  const { rows, top } = rowsOf(path);
  const filled = rows.flatMap(({ place, value }) => {
    const own = isTable(value) ? withoutBlanks(value) : value;
    return isTable(own) && Object.keys(own).length === 0 ? [] : [{ place, value: own }];
  });
  if (filled.length === 0) throw faultyFile(path, "holds no task.", "Add one.");
  const tasks = filled.map(({ place, value }) => taskOf(value, `${shown(path)}, ${place}`));
  const file = validate(taskFileSchema.omit({ tasks: true }), withoutBlanks(top), shown(path));
  return { ...file, tasks: withValidIds(tasks), places: filled.map(({ place }) => place) };
}

/** The content decides, since either form is often saved under the other's extension. */
function rowsOf(path: string): { rows: Row[]; top: Record<string, unknown> } {
  const text = readText(path);
  const lines = text.split("\n").map((line, index) => ({ line: line.trim(), number: index + 1 }));
  const written = lines.filter(({ line }) => line);
  const whole = parseJson(text.trim());
  const isDocument = Array.isArray(whole) || (isTable(whole) && "tasks" in whole);
  const startsWithRow = written.length === 0 || /^\{./.test(written[0]!.line);
  const isLines = whole === undefined ? /l$/i.test(path) || startsWithRow : written.length === 1;
  if (isLines && !isDocument && !text.trimStart().startsWith("[")) {
    const rows = written.map(({ line, number }) => {
      const value = parseJson(line);
      if (value !== undefined) return { place: `line ${number}`, value };
      const fix =
        "Write each task as one object on a line of its own, with no comment, code fence, NaN or last comma.";
      throw faultyFile(path, `line ${number} is not valid JSON.`, fix);
    });
    return { rows, top: {} };
  }
  const value = whole ?? readJson(path);
  const { tasks, ...top } = isTable(value) && isDocument ? value : { tasks: value };
  const rows = [tasks].flat().map((one, index) => ({ place: `row ${index + 1}`, value: one }));
  return { rows, top };
}

/** An export from a table writes null or "" for an empty cell. */
function withoutBlanks(row: Record<string, unknown>): Record<string, unknown> {
  const isBlank = (value: unknown): boolean =>
    value === null || (typeof value === "string" && !value.trim());
  const kept = Object.entries(row).filter(([, value]) => !isBlank(value));
  return Object.fromEntries(kept.map(([key, value]) => [key.trim(), value]));
}

/** A fault names a field as the row does. A published list's further columns are ignored. */
function taskOf(row: unknown, source: string): Task {
  const dialect = DIALECTS.find(
    (names) => isTable(row) && !("goal" in row) && Object.values(names).some((name) => name in row),
  );
  if (!dialect) return validate(ownRow, row, source);
  const nameOf = (key: string): string => dialect[key as keyof Task] ?? key;
  const fields = { ...ownRow.shape, start_url: z.preprocess(withScheme, ownRow.shape.start_url) };
  const shape = Object.entries(fields).map(([key, field]) => [nameOf(key), field] as const);
  const read = validate(z.object(Object.fromEntries(shape)), row, source);
  const entries = Object.keys(fields).map((key) => [key, read[nameOf(key)]] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Task;
}

function withScheme(url: unknown): unknown {
  const isBare = typeof url === "string" && /^[\w-]+(\.[\w-]+)+([/?#]|$)/.test(url.trim());
  return isBare ? `https://${url.trim()}` : url;
}

/** "Google Flights--1" becomes "Google-Flights--1". Ids that would then be alike get a hash. */
function withValidIds(tasks: Task[]): Task[] {
  const alike = groupBy(tasks, ({ id }) => plain(id).toLowerCase());
  return tasks.map((task) => {
    const id = plain(task.id);
    const hasTwin = alike.get(id.toLowerCase())!.some((other) => other.id !== task.id);
    if (id && id.length <= ID_LENGTH && (id === task.id || !hasTwin)) return { ...task, id };
    const hash = hashOf(task.id);
    return { ...task, id: `${id.slice(0, ID_LENGTH - hash.length - 1) || "task"}-${hash}` };
  });
}

function plain(id: string): string {
  return id
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/^[^A-Za-z\d]+|(?<=[\w.-])[^\w.-]+$/g, "")
    .replace(/[^\w.-]+/g, "-");
}
