/** What a mode gets: the step's inputs and outputs, and a host whose log is safe to publish. */
import { writeFileSync } from "node:fs";
import * as core from "@actions/core";
import { InputError } from "../util/errors.js";
import { parseBoolean } from "../plan/options.js";
import { createRedactor, secretsIn, type Redactor } from "../records/redact/index.js";
import type { Host } from "../util/host.js";
import { inert } from "../util/text.js";
import { parseVariables } from "./variables.js";

export interface Action {
  host: Host;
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
  /** Masks these variables' values in messages too, whatever their names look like. */
  maskVariables(names: string[]): void;
  /** Adds the inputs `variables` and `secrets` to the host's variables. */
  loadVariables(): void;
}

export function createAction(): Action {
  // A workflow passes a secret that nobody set as an empty variable.
  const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const names: string[] = [];
  let redactor: Redactor | undefined;
  const redact = (text: string): string =>
    (redactor ??= createRedactor({ secrets: secretsIn(env, names) })).text(text);
  const safe = (text: string): string => inert(redact(text));
  const input = (name: string): string | undefined => core.getInput(name) || undefined;
  const maskVariables = (more: string[]): void => {
    names.push(...more);
    redactor = undefined;
  };

  return {
    host: {
      env,
      cwd: process.cwd(),
      log: { info: (text) => core.info(safe(text)), warn: (text) => core.warning(safe(text)) },
    },
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    input,
    required(name) {
      const value = input(name);
      if (value) return value;
      throw new InputError(`input ${name}: is missing. Mode ${input("mode") ?? "all"} needs it.`);
    },
    flag: (name) => parseBoolean(input(name) ?? "false", `input ${name}`),
    output: core.setOutput,
    summary(markdown) {
      if (env.GITHUB_STEP_SUMMARY) writeFileSync(env.GITHUB_STEP_SUMMARY, markdown);
    },
    fail: (message) => core.setFailed(safe(message)),
    redact,
    maskVariables,
    loadVariables() {
      const secrets = parseVariables(input("secrets"), "input secrets");
      for (const value of Object.values(secrets)) core.setSecret(value);
      Object.assign(env, parseVariables(input("variables"), "input variables"), secrets);
      maskVariables(Object.keys(secrets));
    },
  };
}
