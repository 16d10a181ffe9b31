import { isUtf8 } from "node:buffer";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import { parse as parseToml, TomlError } from "smol-toml";
import writeFileAtomic from "write-file-atomic";
import type { z } from "zod";
import { InputError, isUserError, messageOf, SourceError, WriteError } from "./errors.js";
import { validate } from "./validate.js";
import { clip } from "./format.js";
import { isInside } from "./paths.js";
import { escapeControls } from "./text.js";

export const MIB = 1024 * 1024;

/** The largest file a person writes: an arm, a benchmark, a task file or a durations file. */
export const MAX_INPUT_BYTES = 4 * MIB;

/** A path as messages show it: relative when it lies below the working directory. */
export function shown(path: string): string {
  return (isInside(process.cwd(), path) && relative(process.cwd(), path)) || path;
}

/** An error of the form `<file>: <what> <fix>`. */
export function faultyFile(path: string, what: string, fix: string): SourceError {
  return new SourceError(shown(path), [{ text: `${what} ${fix}`, brief: what }]);
}

/** Reads UTF-8, or UTF-16 with a byte-order mark, and makes every line end a line feed. */
export function readText(path: string, maxBytes = MAX_INPUT_BYTES): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw faultyFile(path, "no such file.", "Check the path.");
  if (stats.isDirectory()) throw faultyFile(path, "is a folder.", "Name a file.");
  if (stats.size > maxBytes) {
    const size = `${(stats.size / MIB).toFixed(1)} MiB, over the limit of ${maxBytes / MIB} MiB`;
    throw faultyFile(path, `is ${size}.`, "Check that it is the right file.");
  }
  const bytes = readFileSync(path);
  const text = decode(bytes);
  // The decoder puts U+FFFD for what it cannot read, and a goal or a check must not change so.
  if (text.includes("\ufffd") && !isUtf8(bytes)) {
    throw faultyFile(path, "is not valid UTF-8.", "Save it again as UTF-8.");
  }
  return text.replace(/\r\n?/g, "\n");
}

export function readToml<S extends z.ZodType>(path: string, schema: S): z.output<S> {
  const text = readText(path);
  try {
    return validate(schema, parseToml(text), shown(path));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const hint = LOOKS_LIKE_SPACE.test(line[error.column - 1] ?? "") ? RETYPE : "";
    throw new InputError(`${shown(path)}, line ${error.line}: ${hint}${excerptOf(error, line)}`);
  }
}

const EXCERPT = 160;
/** Text that is copied from a web page has these, and an excerpt cannot show them. */
const LOOKS_LIKE_SPACE = /[^\S \t]|\u200b/;
const RETYPE = "has a no-break or other special space. Type a plain one in its place. ";

/** The parser quotes three lines whole, however long they are. */
function excerptOf({ message, codeblock, column }: TomlError, line: string): string {
  if (message.length < 5 * EXCERPT) return message.trimEnd();
  const from = Math.max(0, column - EXCERPT / 2);
  const fault = clip(message.slice(0, -codeblock.length).trimEnd(), EXCERPT);
  return `${fault}, at column ${column}:\n\n${from > 0 ? "…" : ""}${clip(line.slice(from), EXCERPT)}`;
}

export function readJson(path: string, maxBytes = MAX_INPUT_BYTES): unknown {
  const text = readText(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 quotes the text around the fault, which may hold a secret.
    const position = /at position \d+/.exec(messageOf(error))?.[0];
    const where = position ? ` (${position})` : "";
    throw faultyFile(
      path,
      `is not valid JSON${where}.${text.trim() ? "" : " It is empty."}`,
      "Repair or replace it.",
    );
  }
}

/** Few runs read YAML, so its parser loads on demand. */
export async function readYaml(path: string): Promise<unknown> {
  const { parse } = await import("yaml");
  const text = readText(path);
  try {
    return parse(text, { merge: true, logLevel: "error", prettyErrors: false });
  } catch (error) {
    throw faultyFile(path, `is not valid YAML: ${messageOf(error)}.`, "Repair it.");
  }
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeAtomic(path: string, text: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    // The library does not notice a short write, as on a full disk, so Node writes the content.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (file) => writeFileSync(file, text) });
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new WriteError(
      `${shown(path)}: cannot be written, and is as it was (${messageOf(error)}). ` +
        "Check the disk's free space and any limit on file size.",
      { cause: error },
    );
  }
}

export function writeJson(path: string, value: unknown): void {
  writeAtomic(path, `${escapeControls(JSON.stringify(value, null, 2))}\n`);
}

/** The paths of what a folder holds, sorted by name. None if there is no such folder. */
export function pathsIn(dir: string): string[] {
  const isFolder = statSync(dir, { throwIfNoEntry: false })?.isDirectory();
  return isFolder
    ? readdirSync(dir)
        .sort()
        .map((name) => join(dir, name))
    : [];
}

/** Gives `work` a folder that is removed afterwards. */
export async function withTempDir<T>(name: string, work: (dir: string) => Promise<T>): Promise<T> {
  const dir = mkdtempSync(join(tmpdir(), `bench-${name}-`));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
