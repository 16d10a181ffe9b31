/** What a mode gets: the step's inputs and outputs, and a host whose log is safe to publish. */
import { statSync, writeFileSync } from "node:fs";
import * as core from "@actions/core";
import { InputError } from "../util/errors.js";
import { parseBoolean } from "../options/parse.js";
import { createMasking } from "../driver/process.js";
import { howToSet, withInputs } from "./advice.js";
import { checkoutOf } from "./repository/git.js";
import { parseSecrets, parseVariables } from "./variables.js";
import type { Host } from "../util/host.js";

export interface Action {
  host: Host;
  /** The input `mode`, in lower case. */
  mode: string;
  /** GitHub's run attempt, from 1. */
  attempt: number;
  /** Undefined when it is blank. */
  input(name: string): string | undefined;
  required(name: string): string;
  flag(name: string): boolean;
  output(name: string, value: string): void;
  /** Replaces the step summary. */
  summary(markdown: string): void;
  /** Marks the step as failed. The mode goes on. */
  fail(message: string): void;
  redact(text: string): string;
  /** Gives the host the inputs `variables`, `secrets` and `working-directory`. */
  load(): void;
}

export function createAction(): Action {
  // A workflow passes a secret that nobody set as an empty variable.
  const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const { redact, forLog: safe, maskVariables } = createMasking(env);
  let secrets: Record<string, string> = {};
  const input = (name: string): string | undefined => core.getInput(name) || undefined;
  const mode = input("mode")?.toLowerCase() ?? "all";

  const action: Action = {
    host: {
      env,
      cwd: process.cwd(),
      log: {
        info: (text) => core.info(safe(text)),
        warn: (text) => core.warning(withInputs(safe(text))),
      },
      maskVariables,
      howToSet: (names) => howToSet(names, mode, Object.keys(process.env)),
    },
    mode,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    input,
    required(name) {
      const value = input(name);
      if (value) return value;
      throw new InputError(`input ${name}: is missing. Mode ${mode} needs it.`);
    },
    flag: (name) => parseBoolean(input(name) ?? "false", `input ${name}`),
    output(name, value) {
      // GitHub masks each line of a secret by itself, even one that is only a bracket.
      const holds = (line: string): boolean => line.trim() !== "" && value.includes(line.trim());
      const held = Object.entries(secrets).find(([, text]) => text.split("\n").some(holds))?.[0];
      if (held) {
        core.warning(
          `GitHub will not pass the output ${name} to later jobs, as it holds a line of ` +
            `${held}. If that is no secret, move it to the input variables. Keep JSON on one line.`,
        );
      }
      core.setOutput(name, value);
    },
    summary(markdown) {
      if (env.GITHUB_STEP_SUMMARY) writeFileSync(env.GITHUB_STEP_SUMMARY, markdown);
    },
    fail: (message) => core.setFailed(withInputs(safe(message))),
    redact,
    load() {
      secrets = parseSecrets(input("secrets"));
      for (const value of Object.values(secrets)) core.setSecret(value);
      Object.assign(env, parseVariables(input("variables"), "input variables"), secrets);
      maskVariables(Object.keys(secrets));
      enter(input("working-directory") ?? ".");
      action.host.cwd = process.cwd();
    },
  };
  // A step starts in the workspace.
  action.host.checkout = checkoutOf(action, process.cwd());
  return action;
}

function enter(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return process.chdir(folder);
  throw new InputError(
    `input working-directory: the checkout has no folder "${folder}". Give the path from the ` +
      "repository's root to the folder that holds benchmarks/ and arms/.",
  );
}
