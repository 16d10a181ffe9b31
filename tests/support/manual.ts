/** Reads a page of the manual as the steps that a reader takes. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPO } from "./scratch.js";

export interface Step {
  /** A block that opens with its path in a comment. */
  file?: [path: string, text: string];
  /** One line of a `sh` block. */
  command?: string;
  /** A `text` block: what the commands before it print. */
  output?: string;
}

const BLOCK = /^```(\w+)\n([^]*?)^```/gm;
const PATH = /^(?:#!.*\n)?(?:#|\/\/|<!--) (\S+\/\S+)(?: -->)?\n/;

/** `page` may end in `#` and the title of one section, which includes its subsections. */
export function stepsOf(page: string): Step[] {
  const [file, title] = page.split("#");
  const whole = readFileSync(join(REPO, file), "utf8");
  const shown = title ? whole.split(/^## /m).find((part) => part.startsWith(`${title}\n`)) : whole;
  if (!shown) throw new Error(`${file} has no section "${title}".`);
  const blocks = [...shown.matchAll(BLOCK)];
  return blocks.flatMap(([, language, text]): Step[] => {
    if (language === "mermaid") return [];
    if (language === "text") return [{ output: text.trim() }];
    if (language === "sh")
      return text
        .trim()
        .split("\n")
        .map((command) => ({ command }));
    const [, path] = PATH.exec(text) ?? [];
    if (!path)
      throw new Error(`${page} shows a file with no path, so no test can try it:\n${text}`);
    return [{ file: [path, text] }];
  });
}

/** The files that the pages show, by path. */
export const filesOf = (...pages: string[]) =>
  Object.fromEntries(pages.flatMap(stepsOf).flatMap(({ file }) => (file ? [file] : [])));
