/** A model that drives either example agent on the project that `bench init` writes. */
import { expect } from "vitest";
import type { Request } from "./http.js";
import { runIn } from "./project.js";
import { serveTurns, type Turn } from "./turn-model.js";

/** What the second arm adds to the prompt. With it the model opens the book's page, and without it guesses. */
const CAREFUL = "check each value against the page";

/** It knows the stock only once a page that the agent sent has shown it. */
function reply({ json }: Request): Turn {
  const seen = JSON.stringify(json.input ?? json.messages);
  const stock = seen.includes(CAREFUL) ? /In stock: (\d+)/.exec(seen)?.[1] : "5";
  if (json.response_format) {
    const index = Number(/\[(\d+)\]<a[^[]*The Salt Garden/.exec(seen)?.[1]);
    const done = { text: `${stock} are in stock.`, success: true };
    const action = [stock ? { done } : { click: { index } }];
    return {
      text: JSON.stringify({
        evaluation_previous_goal: "",
        memory: "",
        next_goal: "Go on.",
        action,
      }),
    };
  }
  if (stock) return { text: `${stock} are in stock.` };
  const hasLooked = seen.includes("Winter Sonnets");
  return {
    calls: [hasLooked ? ["click", { role: "link", name: "The Salt Garden" }] : ["look", {}]],
  };
}

export async function serveReader() {
  const model = await serveTurns(reply);
  return {
    ...model,
    env: { OPENAI_API_KEY: "dummy-model-key", OPENAI_BASE_URL: `${model.url}/v1` },
  };
}

/** Of the task about the stock, under both arms. `turns` is how many the careful arm needs. */
export function expectComparison(cwd: string, stderr: string, turns: number) {
  const run = runIn(cwd);
  const [guessed, careful] = ["baseline", "my-change"].map((name) =>
    run.record(
      run.trials.find(({ arm, task }) => arm === name && task === "copies-in-stock")!.record!.id,
    ),
  );
  expect(guessed, stderr).toMatchObject({
    status: "graded",
    score: 0,
    error: null,
    detail: { answer: "5 are in stock." },
  });
  expect(careful, stderr).toMatchObject({
    status: "graded",
    score: 1,
    scoreName: "checked",
    error: null,
    tokens: { input: 100 * turns, output: 10 * turns },
    detail: { answer: "22 are in stock." },
  });
  expect(careful.costUsd).toBeGreaterThan(0);
  const pictures = careful.detail.calls
    .filter((step) => step.source === "agent")
    .map((step) => step.picture);
  expect(pictures).toEqual(Array(turns).fill(expect.stringMatching(/\.jpg$/)));
  expect(pictures.at(-1)).not.toBe(pictures[0]);
  return careful;
}
