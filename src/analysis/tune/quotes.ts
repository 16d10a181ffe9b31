/** Finds train answers that a patch has written into the project. */

function isIn(text: string, answer: string): boolean {
  const escaped = answer.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  // Code is full of single digits and letters, so one counts only as a string of its own.
  const pattern =
    answer.length > 1
      ? `(?<![\\p{L}\\p{N}]|\\d\\.)${escaped}(?![\\p{L}\\p{N}]|\\.\\d)`
      : `["'\`]${escaped}["'\`]`;
  return new RegExp(pattern, "iu").test(text);
}

/** The lines that a patch adds or removes, without its headers. */
export function linesOf(patch: string, sign: "+" | "-"): string {
  return patch
    .split(/^diff --git /m)
    .flatMap((file) => file.split(/^@@.*$/m).slice(1))
    .flatMap((hunks) => hunks.split("\n"))
    .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
    .join("\n");
}

/** The tasks with an answer that is in the patch's new lines, and was not in those that they replace. */
export function quotedTasks(patch: string, answers: Map<string, string[]>): string[] {
  const [added, removed] = [linesOf(patch, "+"), linesOf(patch, "-")];
  const isQuoted = (answer: string): boolean => isIn(added, answer) && !isIn(removed, answer);
  return [...answers].filter(([, own]) => own.some(isQuoted)).map(([task]) => task);
}
