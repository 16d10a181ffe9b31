/** What the flags of `bench init` choose, and what follows from that. */
import { relative } from "node:path";
import { BROWSERS, DEFAULT_SANDBOX, SANDBOXES } from "../../environments/index.js";
import { oneOf } from "../../options/parse.js";
import { InputError } from "../../util/errors.js";
import { repositoryRoot } from "../../util/git.js";
import type { Env } from "../../util/host.js";
import { type Agent, AGENTS, type Pair, pairOf, serverPairOf, sitePairOf } from "./arms.js";
import { serverArgs } from "./server.js";
import { readSite, type Site } from "./site.js";

export const BENCHMARK = "my-benchmark";

/** As typed. */
export type InitFlags = Partial<Record<"agent" | "env" | "site" | "server", string>>;

export interface Choices {
  agent: Agent;
  pair: Pair;
  env: string;
  /** Where the project lies in its repository. Empty at the root. */
  folder: string;
  /** The user's own, in place of a practice shop. */
  site?: Site;
  /** The variables that a run needs. */
  secrets: string[];
  /** A run needs `--allow-local-agents`. */
  isUnconfined: boolean;
}

export function choose(dir: string, flags: InitFlags, variables: Env): Choices {
  const { server } = flags;
  if (server !== undefined && flags.site !== undefined) {
    throw new InputError("Give --server or --site, and not both. A benchmark compares one thing.");
  }
  const site = flags.site === undefined ? undefined : readSite(dir, flags.site);
  const isOwn = site !== undefined || server !== undefined;
  const agents = ["basic", "command", ...Object.keys(AGENTS)] as Agent[];
  const agent = oneOf(agents)(flags.agent?.trim() ?? (isOwn ? "basic" : "claude-code"), "--agent");
  let pair: Pair;
  if (server === undefined) pair = (site ? sitePairOf : pairOf)(agent, variables);
  else if (agent !== "command") pair = serverPairOf(agent, variables, serverArgs(dir, server));
  else {
    throw new InputError(
      "--server needs an agent that calls MCP servers, and the example of --agent command " +
        "does not. Choose basic, codex or claude-code.",
    );
  }
  // Kernel's browsers have no switch for WebMCP.
  const isolated = site ? "docker" : DEFAULT_SANDBOX;
  const wanted = flags.env?.trim() ?? (agent in AGENTS ? isolated : "local");
  const env = oneOf(Object.keys(SANDBOXES))(wanted, "--env");
  const { capabilities, defaultBrowser } = SANDBOXES[env]!;
  const needed = BROWSERS[defaultBrowser]!.credentials.filter(({ optional }) => !optional);
  return {
    agent,
    pair,
    env,
    folder: relative(repositoryRoot(dir) ?? dir, dir),
    site,
    secrets: [...needed.map(({ name }) => name), pair.key],
    isUnconfined: (agent !== "basic" || server !== undefined) && !capabilities.isolated,
  };
}
