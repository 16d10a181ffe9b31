/** Carries over a task's tests, and makes its test.sh the verifier. */
import { readFileSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { InputError, readText, shellQuote, type TaskDraft } from "kernel-benchmarks";
import { namesIn, type SourceTask, testScriptOf } from "./source.js";

export function carryTests(draft: TaskDraft, task: SourceTask): void {
  const files = new Map(task.testDirs.flatMap((dir) => filesIn(task, dir)));
  // Ours takes the usual name. The task's stays in its folder, where it looks for its files.
  let script = "task-test.sh";
  while (files.has(script)) script = `task-${script}`;
  files.delete("test.sh");
  files.set(script, realpathSync(testScriptOf(task)));

  // Where test.sh is sound, a script beside it that has CRLF is meant to.
  const isFromWindows = forLinux(files.get(script)!) !== undefined;
  const programs = new Set([script]);
  for (const [path, source] of files) {
    const mended = isFromWindows && isScript(source) ? forLinux(source) : undefined;
    if (mended) programs.add(path);
    if (path === ".harborignore") draft.addTestFile(path, `${readText(source)}\n!/${script}\n`);
    else draft.addTestFile(path, mended ?? { copy: source });
  }
  const inTests = (path: string): string => `"$BENCH_ROOT"/tests/${shellQuote(path)}`;
  draft.setVerifier(`chmod +x ${[...programs].map(inTests).join(" ")}\n${inTests(script)}`);
}

/** Each file's path below `root`, and where it really is: Harbor follows a link within the task. */
function filesIn(
  task: SourceTask,
  root: string,
  below = "",
  above: string[] = [],
): [string, string][] {
  return namesIn(join(root, below)).flatMap((name): [string, string][] => {
    const [path, full] = [join(below, name), join(root, below, name)];
    const stats = statSync(full, { throwIfNoEntry: false });
    if (!stats) return [];
    const real = realpathSync(full);
    if (!real.startsWith(realpathSync(task.dir) + sep) || above.includes(real)) {
      throw new InputError(
        `has a link, ${relative(task.dir, full)}, that leaves the task or leads in a circle, which Harbor refuses`,
      );
    }
    if (stats.isDirectory()) return filesIn(task, root, path, [...above, real]);
    return stats.isFile() ? [[path, real]] : [];
  });
}

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

function isScript(path: string): boolean {
  if (/\.(ba)?sh$/.test(path)) return true;
  return readFileSync(path)
    .subarray(0, 5)
    .toString("latin1")
    .replace(BYTE_ORDER_MARK, "")
    .startsWith("#!");
}

/** A script without the line ends and mark that a shell trips over. Undefined if it has neither. */
export function forLinux(path: string): Buffer | undefined {
  const text = readFileSync(path, "latin1");
  const mended = text.replace(BYTE_ORDER_MARK, "").replaceAll("\r\n", "\n");
  return mended === text ? undefined : Buffer.from(mended, "latin1");
}
