/** The keys and tokens of known services, as secretlint's maintained rules find them. */
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Scan } from "./rule.js";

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
const reporter = {
  createTranslator: () => () => ({}),
  report: ({ range }: { range: readonly number[] }) => void found.push(range),
} as unknown as Context;

const detectors = rules
  .filter(({ meta }) => !UNFIT.test(meta.id))
  .map((rule) => rule.create(reporter, { enableIDScanRule: true }));

export function findVendorKeys(text: string, scan: Scan): void {
  for (let from = 0; from < text.length; from += PART) {
    const content = text.slice(from, from + PART + OVERLAP);
    if (!LONG_RUN.test(content)) continue;
    found = [];
    for (const detector of detectors) void detector.file?.({ content } as Source);
    for (const [start = 0, end = 0] of found) {
      scan.mask(from + start, from + end);
      scan.echo(content.slice(start, end));
    }
  }
}
