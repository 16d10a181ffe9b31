/** The keys and tokens of known services, as secretlint's maintained rules find them. */
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Finds } from "./finds.js";

/** One reads files from disk, one obeys comments in the text, and two mask more than a login. */
const UNFIT = /-(?:gcp|filter-comments|basicauth|database-connection-string)$/;

/** Not all of the rules' patterns are linear, so they read a long text in overlapping parts. */
const PART = 32_000;
const OVERLAP = 2_000;
/** Every key that they know has such a run, and most text has none. */
const LONG_RUN = /[\w+/-]{20}/;

type Context = Parameters<(typeof rules)[number]["create"]>[0];
type Source = Parameters<NonNullable<ReturnType<(typeof rules)[number]["create"]>["file"]>>[0];

let found: (readonly number[])[] = [];

/** secretlint's own runner is asynchronous, and a log line cannot wait. These rules are not. */
const context = {
  createTranslator: () => () => ({}),
  report: ({ range }: { range: readonly number[] }) => void found.push(range),
} as unknown as Context;

const scanners = rules
  .filter(({ meta }) => !UNFIT.test(meta.id))
  .map((rule) => rule.create(context, { enableIDScanRule: true }));

export function findVendorKeys(text: string, finds: Finds): void {
  for (let from = 0; from < text.length; from += PART) {
    const content = text.slice(from, from + PART + OVERLAP);
    if (!LONG_RUN.test(content)) continue;
    found = [];
    for (const scanner of scanners) void scanner.file?.({ content } as Source);
    for (const [start = 0, end = 0] of found) {
      finds.mask(from + start, from + end);
      finds.echo(content.slice(start, end));
    }
  }
}
