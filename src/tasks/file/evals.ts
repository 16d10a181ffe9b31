/** Reads the `evals.json` of the tool webmcp-evals: a list of requests, each with the calls it expects. */
import { basename } from "node:path";
import * as z from "zod";
import { InputError } from "../../util/errors.js";
import { faultyFile, readJson, shown } from "../../util/files.js";
import { isTable } from "../../util/hash.js";
import { validate } from "../../util/validate.js";
import { type CallNode, expectedArgs, expectedResult, requiredCalls } from "../checks/calls.js";
import type { CallsCheck } from "../checks/calls.js";
import { isPlain } from "../checks/values.js";
import { hostOf, startOf } from "./load.js";
import { taskFileSchema, text } from "./schema.js";
import type { TomlTask } from "./task.js";

const DEFAULT_TIME_LIMIT_SECONDS = 300;
const MAX_DEPTH = 20;

/** The file's cases were written for a model that has the page's tools and nothing else. */
const RULES = [
  "Where the page offers a tool of its own for a step, use that tool.",
  "Today is {{today}}.",
];

const { serve, start_url, time_limit_seconds } = taskFileSchema.shape;

export const evalsArgs = z.strictObject({
  path: text.default("evals.json"),
  serve,
  start_url,
  time_limit_seconds,
});
type Args = z.infer<typeof evalsArgs>;

/** Further keys are that tool's own business. */
const caseSchema = z.object({
  name: z.string().trim().nullish(),
  messages: z.array(z.unknown()).min(1, "is empty. Add the user's message."),
  expectedCall: z.array(z.unknown()).nullable(),
});
const messageSchema = z.object({ role: z.string().trim().pipe(z.literal("user")), content: text });
const callSchema = z.object({
  functionName: text,
  arguments: expectedArgs.nullish(),
  result: expectedResult.optional(),
  optional: z.boolean().nullish(),
});

/** `serve.folder` counts from `cwd`, as `path` does. */
export function readEvals(path: string, { args, cwd }: { args: Args; cwd: string }): TomlTask[] {
  const start = startOf(
    {},
    args,
    cwd,
    (fault) => `suite_args.start_url: ${fault.replace(/, in the task or .*/, ".")}`,
  );
  const cases = readJson(path);
  if (!Array.isArray(cases) || cases.length === 0) {
    throw faultyFile(path, "is no list of cases.", "Write [{ messages, expectedCall }, ...].");
  }
  return cases.map((given, index) => {
    const id = `case-${index + 1}`;
    const source = `${shown(path)}, ${id}`;
    const { name, messages, expectedCall } = validate(caseSchema, given, source);
    const check = { ordered: nodesOf(expectedCall ?? [], source, ["expectedCall"]), exact: true };
    const isSingle = messages.length === 1;
    const isIdle = requiredCalls(check).length === 0;
    return {
      id,
      file: path,
      ...start,
      site: start.serve ? basename(start.serve.folder) : hostOf(start.startUrl),
      goal: isSingle ? validate(messageSchema, messages[0], source, ["messages[0]"]).content : id,
      skip: isSingle ? undefined : `${name ? `"${name}" ` : ""}follows an earlier conversation`,
      // An agent that crashed made no call either.
      expect: { calls: [check], ...(isIdle && { answer_matches: ["\\S"] }) },
      solution: solutionOf(check),
      rules: RULES,
      timeLimitSeconds: args.time_limit_seconds ?? DEFAULT_TIME_LIMIT_SECONDS,
      isImported: true,
      secrets: [],
      facts: [],
      actions: [],
    };
  });
}

/** `within` names the list, for a fault. */
function nodesOf(list: unknown[], source: string, within: string[]): CallNode[] {
  if (within.length > MAX_DEPTH) {
    throw new InputError(
      `${source}: expectedCall has groups over ${MAX_DEPTH} deep. Flatten them.`,
    );
  }
  return list.map((node, index): CallNode => {
    const place = [...within.slice(0, -1), `${within.at(-1)}[${index}]`];
    const group = (["ordered", "unordered"] as const).find((key) => isTable(node) && key in node);
    if (!group) {
      const call = validate(callSchema, node, source, place);
      const { functionName: tool, arguments: args, result, optional } = call;
      return { tool, args: args ?? undefined, result, optional: optional ?? undefined };
    }
    const inner = validate(z.array(z.unknown()), (node as never)[group], source, [...place, group]);
    const nodes = nodesOf(inner, source, [...place, group]);
    return group === "ordered" ? { ordered: nodes } : { unordered: nodes };
  });
}

/** A condition does not say which value to send. */
function solutionOf(check: CallsCheck): string | undefined {
  const calls = requiredCalls(check);
  if (!calls.every(({ args }) => isPlain(args))) return undefined;
  const lines = calls.map(
    ({ tool, args = {} }) => `await callTool(${JSON.stringify(tool)}, ${JSON.stringify(args)});`,
  );
  return [...lines, 'return "Done.";'].join("\n");
}
