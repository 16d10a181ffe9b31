import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const actionsToolkit = { group: ["@actions/*"], message: "Only src/action/ speaks to GitHub." };
const fronts = { regex: "^\\.{1,2}/(.*/)?(action|cli)/", message: "The core imports no front." };
const plugins = {
  regex: "^(\\.\\./)+(suites|toolsets|configurators)/",
  message: "The core names no plugin.",
};
const coreInternals = {
  regex: "(^|/)src/",
  message: 'A plugin imports "kernel-benchmarks" and nothing else of the core.',
};
const coreBeyondPrograms = {
  regex: "(^|/)src/(?!programs/lib/|models/|util/|kernel/client|errors)|^kernel-benchmarks$",
  allowTypeImports: true,
  message: "A program is a small bundle of its own: it shares only helpers with the core.",
};
const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

export default defineConfig(
  globalIgnores(["dist", ".build", "jobs", "runs"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
  {
    files: ["{src,suites,toolsets,configurators,scripts}/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": "error",
      "@typescript-eslint/await-thenable": "error",
      "max-lines": ["error", { max: 350, skipBlankLines: true, skipComments: true }],
    },
  },
  { files: ["src/**/*.ts"], rules: forbid(actionsToolkit, fronts, plugins) },
  { files: ["src/cli/**/*.ts", "src/main.ts"], rules: forbid(actionsToolkit, plugins) },
  { files: ["src/action/**/*.ts"], rules: forbid(plugins) },
  { files: ["{suites,toolsets}/**/*.ts"], rules: forbid(actionsToolkit, coreInternals) },
  {
    files: ["{suites,toolsets}/*/programs/**/*.ts", "configurators/**/*.ts"],
    rules: forbid(actionsToolkit, coreBeyondPrograms),
  },
);
