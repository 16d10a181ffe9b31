/** The two example agents on the project that `bench init` writes, and a model to drive them. */
import { cpSync, renameSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { bench } from "./cli.js";
import type { Request } from "./http.js";
import { runIn } from "./project.js";
import { REPO, scratch } from "./scratch.js";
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

export async function exampleProject(example: "playwright" | "browser-use") {
  const cwd = scratch();
  await bench(["init", "--agent=command"], { cwd });
  if (example === "browser-use") {
    rmSync(`${cwd}/agent`, { recursive: true });
    cpSync(`${REPO}/examples/${example}`, `${cwd}/agent`, { recursive: true });
    renameSync(`${cwd}/agent/arm.toml`, `${cwd}/arms/baseline.toml`);
  }
  return cwd;
}

/** Runs one task under both arms. `turns` is how many the careful arm needs. */
export async function expectComparison(
  cwd: string,
  flags: string[],
  env: Record<string, string>,
  turns: number,
) {
  const args = ["run", "my-benchmark", "--tasks=copies-in-stock", "--attempts=1", ...flags];
  const { exitCode, stdout, stderr } = await bench(args, { cwd, env });
  expect(exitCode, stderr).toBe(0);
  const run = runIn(cwd);
  const [guessed, careful] = ["baseline", "my-change"].map((name) =>
    run.record(run.trials.find(({ arm }) => arm === name)!.record!.id),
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
  expect(stdout).toMatch(/my-change.*1\/1/);
  return careful;
}
