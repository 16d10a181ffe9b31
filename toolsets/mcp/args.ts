import {
  PLACEHOLDER,
  sourceFaults,
  sourceFields,
  suggest,
  withDefaultRef,
  z,
} from "kernel-benchmarks";
import { BROWSER_VARIABLES } from "./launch.js";

const text = z.string().trim().min(1, "is empty. Fill it in or remove it.");
const variable = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, such as MY_TOKEN, and not its value.");

const fields = z.strictObject({
  name: z
    .string()
    .regex(/^[\w-]+$/, "may hold only letters, digits, dashes and underscores.")
    .default("browser"),
  ...sourceFields,
  command: text.optional(),
  args: z.array(z.string()).optional(),
  env: z.record(variable, z.string()).optional(),
  url: text.regex(/^(https?:\/\/|\$\{)/, "must start with http:// or https://.").optional(),
  headers: z.record(z.string(), z.string()).optional(),
  secrets: z.array(variable).optional(),
  start_early: z.boolean().optional(),
  instruction: text.optional(),
  required_tools: z.array(text).optional(),
  forbidden_tools: z.array(text).optional(),
});

export type Args = z.infer<typeof fields>;
type Key = keyof Args;
type Fault = [key: Key, message: string];

/** Each key on the left means nothing without one of those on its right. */
const NEEDS: [Key[], Key[]][] = [
  [["package", "repository", "folder", "args", "env"], ["command"]],
  [["headers"], ["url"]],
];

function combinationFaults(args: Args): Fault[] {
  const has = (key: Key): boolean => args[key] !== undefined;
  if (has("command") === has("url")) {
    return [["command", "set either command (a stdio server) or url (streamable HTTP)."]];
  }
  return [
    ...sourceFaults(args),
    ...NEEDS.filter(([, needed]) => !needed.some(has)).flatMap(([keys, needed]) =>
      keys
        .filter(has)
        .map((key): Fault => [key, `needs ${needed.join(" or ")}. Remove it, or add that.`]),
    ),
  ];
}

function placeholderFaults(args: Args): Fault[] {
  const known = [...Object.keys(BROWSER_VARIABLES), ...(args.secrets ?? [])];
  return (["args", "env", "url", "headers"] as const).flatMap((key) =>
    [...JSON.stringify(args[key] ?? "").matchAll(PLACEHOLDER)]
      .filter(([, name]) => !known.includes(name!))
      .map(([whole, name]): Fault => [
        key,
        `${whole} is not listed in secrets. ${suggest(name!, known)}`,
      ]),
  );
}

export const argsSchema = fields
  .superRefine((args, context) => {
    for (const [key, message] of [...combinationFaults(args), ...placeholderFaults(args)]) {
      context.addIssue({ code: "custom", path: [key], message });
    }
  })
  .overwrite(withDefaultRef);
