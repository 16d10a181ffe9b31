/** Works on a pull request's code in child processes with no variables, files or subprocesses. */
import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { promisify } from "node:util";
import { z } from "kernel-benchmarks";

const LIMITS = { timeout: 30_000, maxBuffer: 16 * 1024 * 1024, killSignal: "SIGKILL" } as const;

const CONFINEMENT = [
  process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission",
  "--max-old-space-size=256",
];

export const OVER_THE_LIMITS = "it went over the time, memory or output limit";

/**
 * Node, run with `args`, reads `items` as JSON and prints an answer for each. One process serves
 * them all. Should one of them bring it down, each is tried alone, and that one gets `failed`.
 */
export async function askConfined<Answer>(
  args: string[],
  items: unknown[],
  answer: { schema: z.ZodType<Answer>; failed: Answer },
): Promise<Answer[]> {
  if (items.length === 0) return [];
  const options = { ...LIMITS, env: {}, cwd: tmpdir() };
  const run = promisify(execFile)(process.execPath, [...CONFINEMENT, ...args], options);
  // A child that dies early closes the pipe, and its exit says more than the write error would.
  run.child.stdin!.on("error", () => {}).end(JSON.stringify(items));
  try {
    return z
      .array(answer.schema)
      .length(items.length)
      .parse(JSON.parse((await run).stdout));
  } catch {
    if (items.length === 1) return [answer.failed];
    const answers: Answer[] = [];
    for (const item of items) answers.push(...(await askConfined(args, [item], answer)));
    return answers;
  }
}
