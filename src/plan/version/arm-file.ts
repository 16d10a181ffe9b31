/** Which keys of an arm's file belong to a version. All others come from base. */
import type { ArmFile } from "../../catalog/files.js";
import { ownAgent } from "../../harbor/driver/own-agents.js";
import { canonicalJson, isTable } from "../../util/hash.js";

type Table = Record<string, unknown>;

/** In a source's table: where its keys go, and which keys it gets. */
const KEYS_AND_ENDPOINTS = ["secrets", "url", "headers"];
/** Harbor reads its agents' options on this machine, so none may name a file, an address or a key. */
const NAMES_A_PLACE = /url|base|host|endpoint|path|dir|file|config|key|env/i;

function isPlainOption(key: string, value: unknown): boolean {
  const isWord = ["string", "number", "boolean"].includes(typeof value);
  return isWord && /^(-?[\d.]+|[\w ,-]*)$/.test(String(value)) && !NAMES_A_PLACE.test(key);
}

function mixed(base: Table, own: Table, isOwn: (key: string) => boolean): Table {
  return Object.fromEntries([
    ...Object.entries(base).filter(([key]) => !isOwn(key)),
    ...Object.entries(own).filter(([key]) => isOwn(key)),
  ]);
}

/** Base's arm with the agent, server, prompt and `[tools]` of `own`. */
export function withVersion<Arm extends ArmFile>(base: Arm, own: ArmFile): Arm {
  const ofSource = (key: string): boolean => !KEYS_AND_ENDPOINTS.includes(key);
  const ofHarbor = (key: string): boolean =>
    isPlainOption(key, own.agent_kwargs[key] ?? base.agent_kwargs[key]);
  const kwargs = own.agent === base.agent ? base.agent_kwargs : {};
  const args = own.toolset === base.toolset ? base.toolset_args : {};
  return {
    ...base,
    agent: own.agent,
    model: own.model,
    agent_version: own.agent_version,
    agent_kwargs: mixed(kwargs, own.agent_kwargs, ownAgent(own.agent) ? ofSource : ofHarbor),
    max_steps: own.max_steps,
    disable_web_search: own.disable_web_search,
    instruction: own.instruction,
    toolset: own.toolset,
    toolset_args: mixed(args, own.toolset_args, ofSource),
    tools: own.tools,
    browser: { ...base.browser, webmcp: own.browser.webmcp },
  };
}

/** The keys that `own` sets otherwise than the arm that runs, such as `browser.command`. */
export function keysFromBase(used: Table, own: Table): string[] {
  const differing = (a: Table, b: Table): string[] =>
    [...new Set([...Object.keys(a), ...Object.keys(b)])].filter(
      (key) => canonicalJson(a[key] ?? null) !== canonicalJson(b[key] ?? null),
    );
  return differing(used, own)
    .filter((key) => !["description", "extends", "name", "file", "origin"].includes(key))
    .flatMap((key) => {
      const [a, b] = [used[key], own[key]];
      return isTable(a) && isTable(b) ? differing(a, b).map((one) => `${key}.${one}`) : key;
    });
}
