/** The public API, and all that a plugin may import. */
export { z } from "zod";
export { quote as shellQuote } from "shlex";

export { defineSuite, defineToolset } from "./contracts/plugin.js";
export type {
  BrowserName,
  Capabilities,
  Change,
  Credential,
  EnvironmentName,
  Evidence,
  PluginContext,
  RefArg,
  Review,
  Suite,
  SweepScope,
  TaskInfo,
  Toolset,
  TrialInfo,
  TrialSetup,
} from "./contracts/plugin.js";
export type { FileSource, McpServer, TaskDraft } from "./contracts/draft.js";
export { CHECKS_FILE, SCORES, type CheckResult } from "./formats/checks.js";
export { PLACEHOLDER, type Program } from "./formats/launch.js";
export type { Check, Column } from "./formats/scoring.js";
export type { Env, Host, Log } from "./util/host.js";

export { addVerifier, classifyUnchecked } from "./tasks/checks/add.js";
export { UNCHECKED_FILE } from "./tasks/checks/files.js";
export { type Expect, expectSchema } from "./tasks/checks/schema.js";
export { evalsArgs, readEvals } from "./tasks/file/evals.js";
export { profilesArg, taskFileSuite } from "./tasks/file/suite.js";
export { addFinalize } from "./tasks/finalize.js";
export { FINALIZE_ANSWER, FINALIZE_FILE } from "./tasks/outcomes.js";
export { addSite } from "./tasks/site/add.js";

export { installSource } from "./sources/install.js";
export {
  defaultRef,
  sourceFaults,
  sourceFields,
  withDefaultRef,
  type Source,
} from "./sources/source.js";

export { InputError, PreflightError } from "./util/errors.js";
export { ensurePythonEnv } from "./util/toolchain.js";
export { ensureCached } from "./util/cache.js";
export { imageFacts, type ImageFacts } from "./util/dockerfile.js";
export { readYaml, readJson, readText, readToml } from "./util/files.js";
export { checkout, localRepository } from "./util/git.js";
export { hashOf } from "./util/hash.js";
export { bundledProgram } from "./util/paths.js";
export { childEnv, runProgram } from "./util/process.js";
export { suggest } from "./util/suggest.js";
export { validate } from "./util/validate.js";
export { retry } from "./util/wait.js";
