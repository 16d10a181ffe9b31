import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { parse as parseToml, TomlError } from "smol-toml";
import writeFileAtomic from "write-file-atomic";
import type { z } from "zod";
import { InputError, isUserError, messageOf, SourceError, WriteError } from "./errors.js";
import { validate } from "./validate.js";
import { clip } from "./format.js";

export const MIB = 1024 * 1024;

/** The largest file a person writes: an arm, a benchmark, a task file or a durations file. */
export const MAX_INPUT_BYTES = 4 * MIB;

/** A path as messages show it: relative when it lies below the working directory. */
export function shown(path: string): string {
  const short = relative(process.cwd(), path);
  return short && !short.startsWith("..") && !isAbsolute(short) ? short : path;
}

/** `what` and `fix` are a sentence each, and `what` reads on from the file's name. */
export function faultyFile(path: string, what: string, fix: string): SourceError {
  return new SourceError(shown(path), [{ text: `${what} ${fix}`, brief: what }]);
}

/** Reads text as people save it: UTF-8 or UTF-16, with any byte-order mark and line ending. */
export function readText(path: string, maxBytes = MAX_INPUT_BYTES): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw faultyFile(path, "no such file.", "Check the path.");
  if (stats.isDirectory()) throw faultyFile(path, "is a folder.", "Name a file.");
  if (stats.size > maxBytes) {
    const size = `${(stats.size / MIB).toFixed(1)} MiB, over the limit of ${maxBytes / MIB} MiB`;
    throw faultyFile(path, `is ${size}.`, "Check that it is the right file.");
  }
  const bytes = readFileSync(path);
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw faultyFile(path, "is not valid UTF-8.", "Save it again as UTF-8.");
  }
}

/** What word processors and web pages put in pasted text, and an excerpt would not make plain. */
const LOOKALIKES: [RegExp, string][] = [
  [/^\s*```/, "has a Markdown code fence; remove it. "],
  [/[“”‘’]/, "has curly quotes; type straight ones. "],
  [/[\u00a0\u200b\u202f]/, "has a no-break or invisible space; type a plain one. "],
];

export function readToml<S extends z.ZodType>(path: string, schema: S): z.output<S> {
  const text = readText(path);
  try {
    return validate(schema, parseToml(text), shown(path));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const hint = LOOKALIKES.find(([pattern]) => pattern.test(line))?.[1] ?? "";
    throw new InputError(`${shown(path)}, line ${error.line}: ${hint}${briefly(error, line)}`);
  }
}

const EXCERPT = 160;

/** The parser quotes three lines whole, however long they are. */
function briefly({ message, codeblock, column }: TomlError, line: string): string {
  if (message.length < 5 * EXCERPT) return message.trimEnd();
  const from = Math.max(0, column - EXCERPT / 2);
  const fault = clip(message.slice(0, -codeblock.length).trimEnd(), EXCERPT);
  return `${fault}, at column ${column}:\n\n${from > 0 ? "…" : ""}${clip(line.slice(from), EXCERPT)}`;
}

/** Habits from other formats, tried only on text that JSON.parse has refused. */
const JSON_SLIPS: [RegExp, string][] = [
  [/^\s*```/, "Remove the Markdown code fence."],
  [/^[ \t]*(\/\/|#)/m, "Remove the comment."],
  [/,\s*[}\]]\s*$/, "Remove the last comma."],
  [/:\s*-?(NaN|Infinity)\b/, "Give a number in place of NaN or Infinity."],
];

export function readJson(path: string, maxBytes = MAX_INPUT_BYTES): unknown {
  const text = readText(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 quotes the text around the fault, which may hold a secret.
    const position = /at position \d+/.exec(messageOf(error))?.[0];
    const where = position ? ` (${position})` : "";
    const fix = JSON_SLIPS.find(([pattern]) => pattern.test(text))?.[1] ?? "Repair or replace it.";
    throw faultyFile(path, `is not valid JSON${where}.${text.trim() ? "" : " It is empty."}`, fix);
  }
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeAtomic(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    // The library writes once and takes a short write for a whole one. Node's own goes on, or throws.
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
  writeAtomic(path, `${JSON.stringify(value, null, 2)}\n`);
}
