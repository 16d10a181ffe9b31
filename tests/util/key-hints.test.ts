import { expect, test } from "vitest";
import { armFile, benchmarkFile } from "../../src/catalog/files.js";
import { validate } from "../../src/util/validate.js";

const ARM = { agent: "codex", toolset: "mcp" };

test.each([
  [armFile, { ...ARM, expect: 1 }],
  [benchmarkFile, { suite: "demo", arms: ["a"], extends: "b" }],
])("a key that is like no other gets the valid keys, and no guess", (schema, file) => {
  expect(() => validate(schema, file, "a.toml")).toThrow(
    /unknown key "\w+"\. Valid: description, /,
  );
});

test.each([
  ["MODEL", "model"],
  ["version", "agent_version"],
  ["instructions", "instruction"],
])("the key %s is taken for %s", (key, meant) => {
  expect(() => validate(armFile, { ...ARM, [key]: "a" }, "a.toml")).toThrow(`mean "${meant}"?`);
});
