/** The TOML files that users write. The JSON Schemas in schemas/ are generated from these. */
import * as z from "zod";
import { BROWSERS, DEFAULT_SANDBOX, SANDBOXES } from "../environments/index.js";
import { DEFAULT_MAX_COST_USD } from "../options/request.js";

/** Names become folders, tags and artifact names. */
export const NAME = /^[A-Za-z0-9][A-Za-z0-9._-]{0,119}$/;
export const NAME_RULE = "use up to 120 letters, digits, dots, dashes and underscores";

const text = z.string().trim().min(1, "is empty. Give it a value or remove it.");
const table = z.record(z.string(), z.unknown());
const count = z.int().min(1, "must be 1 or more.");
const variable = text.regex(/^[A-Za-z_]\w*$/, "give a variable's name, not its value.");
const variables = z.array(variable);
/** One name may stand alone, as `--vary` gives it. */
const toolNames = z.preprocess(
  (value) => (typeof value === "string" ? [value] : value),
  z.array(text),
);

const endpoint = {
  base_url: text
    .pipe(z.url({ protocol: /^https?$/, error: "must be an address that starts with http." }))
    .optional()
    .describe("Another endpoint for the model, such as a gateway or a local server."),
  api_key_env: variable.optional().describe("The variable that holds the key for `base_url`."),
};

export const armFile = z.strictObject({
  description: z.string().trim().optional(),
  extends: text.optional().describe("Another arm, whose settings this one starts from."),
  agent: text.describe("`command`, `basic`, `scripted`, or a Harbor agent's name or import path."),
  model: text.optional(),
  agent_version: text.optional().describe("Without it, the agent's latest release is used."),
  agent_kwargs: table
    .default({})
    .describe("The source and command of a `command` agent, or options of a Harbor agent."),
  agent_env: variables.default([]).describe("Names of further variables that the agent needs."),
  ...endpoint,
  instruction: text.optional().describe("Text that is added to the prompt of every task."),
  disable_web_search: z.boolean().default(false),
  max_steps: count
    .optional()
    .describe("The most model requests per trial, for `command` and `basic`."),
  toolset: text
    .optional()
    .describe("What the agent drives the browser with, unless it brings its own tools."),
  toolset_args: table.default({}),
  tools: z
    .strictObject({
      only: toolNames
        .refine((names) => names.length > 0, 'is empty. Name a tool, or write ["*"] for all.')
        .optional()
        .describe("Of the toolset's tools, the agent gets these alone. Names may be globs."),
      hide: toolNames.optional().describe("Tools of the toolset that the agent does not get."),
      describe: z.record(text, text).optional().describe("New descriptions, by tool."),
    })
    .prefault({}),
  browser: z
    .strictObject({
      config: table.default({}).describe("Any parameter of Kernel's POST /browsers."),
      command: text
        .optional()
        .describe(
          "For `--browser cdp`: Bash that prints a CDP address and holds it until stopped.",
        ),
      env: variables.default([]).describe("Names of the variables that `command` needs."),
      video: z.boolean().default(false).describe("Has Kernel record a video of each trial."),
      webmcp: z
        .boolean()
        .default(false)
        .describe("Turns on WebMCP, so that pages can offer tools."),
      configurator: text.optional().describe("Picks settings per task, merged over `config`."),
      configurator_args: table.default({}),
    })
    .refine((browser) => browser.configurator || !Object.keys(browser.configurator_args).length, {
      message: "has configurator_args but no configurator. Name one, or remove them.",
    })
    .prefault({}),
});
export type ArmFile = z.output<typeof armFile>;

/** One file by itself, which may take its agent from the arm that it extends. */
export const partialArmFile = armFile.partial({ agent: true });

export const benchmarkFile = z.strictObject({
  description: z.string().trim().default(""),
  suite: text,
  suite_args: table.default({}),
  arms: z.array(text).min(1, "is empty. Name at least one arm."),
  comparisons: z
    .array(z.tuple([text, text], 'write each pair as ["baseline", "treatment"].'))
    .optional()
    .describe("Pairs of [baseline, treatment]. By default the first arm is every baseline."),
  screenshots: z
    .boolean()
    .default(true)
    .describe("Takes a screenshot after each browser tool call, and at the end of a trial."),
  share_screenshots: z
    .boolean()
    .default(false)
    .describe("Lets screenshots leave the machine, with the records. They cannot be redacted."),
  vary: table
    .default({})
    .describe("Arm keys, each with a list of values. Every arm runs once per combination."),
  score: text
    .optional()
    .describe(
      "The score that decides: checked, claimed, judge or a reward key. By default, each task's own.",
    ),
  judge: z
    .strictObject({
      model: text.optional().describe("By default, one of the provider whose key the arms use."),
      ...endpoint,
      sample: count
        .optional()
        .describe("How many checked trials it also grades, to measure its agreement with checks."),
    })
    .prefault({})
    .describe("The model that decides tasks which have facts, or nothing that checks them."),
  max_cost: z
    .union(
      [z.number().positive("must be above 0."), z.literal("none")],
      'must be dollars, such as 50, or "none".',
    )
    .default(DEFAULT_MAX_COST_USD)
    .describe("The default for --max-cost, in dollars."),
  allow_local_agents: z
    .boolean()
    .default(false)
    .describe("As --allow-local-agents. It is refused from a pull request's head."),
  attempts: count.default(1),
  concurrency: count.optional().describe("Trials at once per arm, in each shard."),
  env: z
    .enum(Object.keys(SANDBOXES))
    .default(DEFAULT_SANDBOX)
    .describe("Where each trial's task runs."),
  browser: z
    .enum(
      Object.keys(BROWSERS),
      `must be one of ${Object.keys(BROWSERS).join(", ")}. Browser settings go in an arm's [browser].`,
    )
    .optional()
    .describe("What each trial drives. By default, `kernel` under `kernel`, and else `chromium`."),
});
export type BenchmarkFile = z.output<typeof benchmarkFile>;

/** configurators/<name>/configurator.toml, which is optional. */
export const configuratorFile = z.strictObject({
  env: variables.default([]).describe("Names of further variables that the configurator needs."),
  model_arg: text.optional().describe("The arg that names a model, whose key is then required."),
});
