import { join } from "node:path";
import {
  addFinalize,
  addSite,
  classifyUnchecked,
  defineSuite,
  FINALIZE_ANSWER,
  FINALIZE_FILE,
  SCORES,
  suggest,
  type TaskInfo,
  UNCHECKED_FILE,
  z,
} from "kernel-benchmarks";
import { EPISODE_NOTE, PAGE_FILE, PAGE_PATH } from "./files.js";
import { ensurePages, sealPage } from "./package.js";
import { ENOUGH, PAGES, SKIPPED } from "./pages.js";

const TIME_LIMIT_SECONDS = 300;

const INSTRUCTION = `A small task page is open in the browser's one tab. The text at the top of the page says what to do. Do it there.

Rules:
- You have one try. The page ends the task by itself, as when you submit, and does not say how you did.
- Do not reload the page, leave it or open it again: the task cannot be restarted.
- Your answer is what the page asked, and what you did.
- Use the page as a person would. Do not read or change its scripts.`;

const pageName = z
  .string()
  .trim()
  .refine((name) => PAGES.includes(name), {
    error: ({ input }) => `there is no page "${String(input)}". ${suggest(String(input), PAGES)}`,
  });

const argsSchema = z.strictObject({
  seeds: z
    .int()
    .min(1, "must be 1 or more.")
    .max(1000, "must be 1000 or less.")
    .default(1)
    .describe("Tasks per page, with the seeds 1, 2 and so on."),
  pages: z
    .array(pageName)
    .min(1, "is empty. Name a page, or remove it to run them all.")
    .optional()
    .describe("Only these pages. By default, all."),
});

export default defineSuite({
  description: "MiniWoB++: small web tasks that score themselves, served in each trial",
  args: argsSchema,
  primaryScore: SCORES.checked,
  notes: [FINALIZE_FILE, EPISODE_NOTE, UNCHECKED_FILE],
  classify: classifyUnchecked,
  answer: FINALIZE_ANSWER,

  tasks: ({ args: { seeds, pages = PAGES } }) =>
    PAGES.flatMap((page) =>
      Array.from({ length: seeds }, (_, index): TaskInfo => ({
        id: `${page}-${index + 1}`,
        // Seeds of one page are near copies, so they count as one site in the statistics.
        site: page,
        timeLimitSeconds: TIME_LIMIT_SECONDS,
        score: SCORES.checked,
        servesSite: true,
        ...(pages.includes(page)
          ? { skip: SKIPPED[page] }
          : { excluded: "its page is not in suite_args.pages" }),
      })),
    ),

  async generate(task, context) {
    const pages = await context.once("pages", () => ensurePages(context, context.dir));
    const page = task.info.site!;
    const seed = Number(task.info.id.slice(page.length + 1));
    const { html, assets } = sealPage(pages, context.dir, page, seed);
    task.addTaskFile(PAGE_FILE, html);
    for (const path of assets) {
      task.addTaskFile(`site/${path}`, { copy: join(pages, path) });
    }

    task.addInstructions(INSTRUCTION);
    task.addProgram("miniwob-site");
    addSite(task, { command: "miniwob-site", path: PAGE_PATH });
    task.addProgram("miniwob-start");
    task.addSetupStep("miniwob-start");

    addFinalize(task);
    task.addProgram("miniwob-verifier");
    task.setVerifier(`miniwob-verifier ${ENOUGH[page] ?? 1}`);

    task.addProgram("miniwob-agent", "scripted-agent");
  },
});
