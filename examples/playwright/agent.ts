/** A small browser agent: a model with three Playwright tools. It sends no telemetry. */
import { writeFileSync } from "node:fs";
import { anthropic } from "@ai-sdk/anthropic";
import { openai } from "@ai-sdk/openai";
import { generateText, tool } from "ai";
import { chromium } from "playwright-core";
import { z } from "zod";

const PROMPT = "You do a task in a web browser. Look at the page first, and act with the tools.";

const env = z
  .object({
    BENCH_INSTRUCTION: z.string(),
    BENCH_PROVIDER: z.enum(["openai", "anthropic", "compatible"]),
    BENCH_MODEL: z.string(),
    BENCH_ANSWER: z.string(),
    CDP_URL: z.string(),
  })
  .parse(process.env);

// The browser is running, with the task's page open in its one tab.
const browser = await chromium.connectOverCDP(env.CDP_URL);
const page = browser.contexts()[0]!.pages()[0]!;
page.setDefaultTimeout(5000);

async function look(): Promise<string> {
  await page.waitForLoadState("domcontentloaded");
  return `${page.url()}\n${await page.locator("body").ariaSnapshot()}`;
}

const element = z.object({
  role: z.enum(["link", "button", "textbox", "searchbox", "combobox", "checkbox", "radio", "tab"]),
  name: z.string().describe("Its name, exactly as the page's outline gives it."),
});
const find = ({ role, name }: z.infer<typeof element>) =>
  page.getByRole(role, { name, exact: true }).first();

// Each provider reads its key and its address from the usual variables.
const providers = { openai, anthropic, compatible: openai.chat };
const { text } = await generateText({
  model: providers[env.BENCH_PROVIDER](env.BENCH_MODEL),
  system: PROMPT,
  prompt: env.BENCH_INSTRUCTION,
  // It goes on until the model calls no tool. The arm's max_steps is the limit.
  stopWhen: () => false,
  tools: {
    look: tool({ description: "Outline the page.", inputSchema: z.object({}), execute: look }),
    click: tool({
      description: "Click an element, and outline the page.",
      inputSchema: element,
      execute: (target) => find(target).click().then(look),
    }),
    fill: tool({
      description: "Replace the text in a field, and outline the page.",
      inputSchema: element.extend({ text: z.string() }),
      execute: (target) => find(target).fill(target.text).then(look),
    }),
  },
});

writeFileSync(env.BENCH_ANSWER, text);
// This only disconnects: the tab stays as it is, for the task's checks.
await browser.close();
