/** The task file. Its descriptions are what editors show, through schemas/tasks.json. */
import * as z from "zod";
import { sourceFields } from "../../sources/source.js";
import { expectSchema } from "../checks/schema.js";
import { placeholderFault } from "../dates.js";
import { compileSolution } from "../solution.js";

export const ID_LENGTH = 100;

export const text = z.string().trim().min(1, "is empty. Fill it in.");

const datedText = text.superRefine((value, context) => {
  const message = placeholderFault(value);
  if (message) context.addIssue({ code: "custom", message });
});

const startUrl = z
  .string()
  .trim()
  .refine(
    (value) => /^\/\S*$/.test(value) || (/^https?:\/\/\S+$/i.test(value) && URL.canParse(value)),
    'must be a whole address, such as "https://example.com/", or with serve a path, such as "/".',
  );

const serve = z
  .strictObject({
    folder: text
      .optional()
      .describe("The site's files, from the task file's folder. Default: that folder."),
    command: text
      .optional()
      .describe("Starts a server on $PORT, in a copy of the folder. Default: serve its files."),
    paths: sourceFields.paths.describe("Globs from the folder. A gate is free when none changed."),
  })
  .refine(({ folder, command }) => folder ?? command, {
    error: 'is empty. Write { folder = "site" } or { command = "node server.js" }.',
    when: ({ issues }) => issues.length === 0,
  });

const solution = text.superRefine((code, context) => {
  try {
    compileSolution(code);
  } catch (error) {
    const fix = "Write JavaScript statements that use page, with no import or test() around them.";
    context.addIssue({ code: "custom", message: `${(error as Error).message}. ${fix}` });
  }
});

const variable = text.regex(/^[A-Za-z_]\w*$/, 'must name a variable, such as "SITE_PASSWORD".');

/** Set at the top of a file for all its tasks, or in a task for that one. */
const inherited = {
  serve: serve.optional().describe("Your own site, started fresh in every trial."),
  start_url: startUrl
    .optional()
    .describe('The page that is open when the agent starts. With serve, a path: "/" by default.'),
  site: text
    .optional()
    .describe(
      "Groups tasks in statistics. Default: the start URL's host, without www, or with serve the file's name.",
    ),
  profile: text
    .optional()
    .describe("A key of the suite's `profiles` arg. Without that key, the task is skipped."),
  storage_state: text
    .optional()
    .describe(
      "A file of cookies and local storage, as Playwright saves it. Trials start signed in.",
    ),
  secrets: z
    .array(variable)
    .optional()
    .describe("Variables that trials get and records mask. A goal may hold one as ${NAME}."),
  setup: text
    .optional()
    .describe("Bash that seeds the site before the agent starts: in the served copy, with $PORT."),
  check_files: text
    .optional()
    .describe("A folder for expect.command. It arrives after the agent has ended, at $CHECKS."),
  time_limit_seconds: z
    .int()
    .min(1, "must be at least 1.")
    .max(86_400, "must be at most 86400, a day.")
    .optional()
    .describe("The agent's time limit. Default 900."),
};

export const taskSchema = z.strictObject({
  id: z
    .string()
    .trim()
    .regex(
      new RegExp(`^[A-Za-z0-9][\\w.-]{0,${ID_LENGTH - 1}}$`),
      `must be up to ${ID_LENGTH} letters, digits, dots, dashes and underscores, as it names a folder.`,
    )
    .describe("Unique in the suite."),
  goal: datedText.describe("The request, in a user's words. May hold dates: {{today+28}}."),
  facts: z
    .array(datedText)
    .default([])
    .describe("What a right answer must hold. Only the judge sees them."),
  expect: expectSchema
    .optional()
    .describe("Checks that must all hold for the task to succeed. The agent never sees them."),
  solution: solution
    .optional()
    .describe("Playwright code that does the task, for `bench check`. It returns the answer."),
  split: z
    .string()
    .trim()
    .toLowerCase()
    // A stray character would make a split of its own, and quietly drop the task from a run.
    .regex(/^[\w-]+$/, 'must be one plain word, such as "train" or "test".')
    .optional()
    .describe("The part of the tasks that it is in, for `--split`."),
  kind: text.optional().describe("A free label, copied to the task's metadata."),
  actions: z
    .array(text)
    .default([])
    .describe("The site's state-changing tools that the xwebmcp toolset may offer."),
  ...inherited,
});

export const taskFileSchema = z.strictObject({
  ...inherited,
  rules: z.array(datedText).default([]).describe("Rules added to every task in the file."),
  tool_path_filter: text
    .optional()
    .describe("The xwebmcp toolset offers only tools whose URL patterns hold this text."),
  tasks: z.array(taskSchema).min(1, "is empty. Add a [[tasks]] table."),
});

export type TaskFile = z.infer<typeof taskFileSchema>;
export type Task = z.infer<typeof taskSchema>;
