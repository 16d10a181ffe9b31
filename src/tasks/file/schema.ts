/** The task file. Its descriptions are what editors show, through schemas/tasks.json. */
import { z } from "zod";
import { expectSchema } from "../checks/schema.js";
import { placeholderFault } from "../dates.js";

const text = z.string().trim().min(1, "is empty. Fill it in.");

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
  })
  .refine(({ folder, command }) => folder ?? command, {
    error: 'is empty. Write { folder = "site" } or { command = "node server.js" }.',
    when: ({ issues }) => issues.length === 0,
  });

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
  time_limit_seconds: z
    .int()
    .min(1, "must be at least 1.")
    .max(86_400, "must be at most 86400, a day.")
    .optional()
    .describe("The agent's time limit. Default 900."),
};

const task = z.strictObject({
  id: z
    .string()
    .trim()
    .regex(
      /^[A-Za-z0-9][\w.-]{0,99}$/,
      "must be up to 100 letters, digits, dots, dashes and underscores, as it names a folder.",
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
  split: z
    .string()
    .trim()
    .toLowerCase()
    // A stray character would make a split of its own, and quietly drop the task from a run.
    .regex(/^[\w-]+$/, 'must be one plain word, such as "train" or "test".')
    .optional()
    .describe("A label that the suite's `split` arg selects."),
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
  tasks: z.array(task).min(1, "is empty. Add a [[tasks]] table."),
});

export type TaskFile = z.infer<typeof taskFileSchema>;
