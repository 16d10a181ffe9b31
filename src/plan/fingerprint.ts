/** What a run's tasks were made of when it started, so that it cannot go on with anything else. */
import { join } from "node:path";
import type { TaskInfo } from "../contracts/draft.js";
import type { Block, Fingerprint, Spec } from "../formats/plan.js";
import { createPreparer } from "../prepare/preparer.js";
import { createOnce } from "../util/cache.js";
import { InputError } from "../util/errors.js";
import { plural, some } from "../util/format.js";
import { groupBy } from "../util/group.js";
import { hashOf } from "../util/hash.js";
import { silent, type Host } from "../util/host.js";
import { bundleDir } from "../util/paths.js";
import { agentCode } from "./agent-code.js";
import { PieceHasher, type Pieces } from "./pieces.js";

/** Tasks are drafted as of this day, so that a relative date gives the same text on every other. */
const FIXED_DAY = "2100-01-04";
const MOST_NAMED = 5;
const HOOKS = "the suite's hooks";

type Drafted = Parameters<typeof createPreparer>[1] & Pick<Spec, "settings">;

/** A part that differs between two drafts made in a row is left out, with a warning. */
export async function takeFingerprint(host: Host, spec: Drafted): Promise<Fingerprint> {
  const piecesOf = pieceReader(host, spec);
  const tasks: Fingerprint["tasks"] = {};
  const known = new Set<string>();
  const unsteady = new Set<string>();
  for (const { name: arm } of spec.arms) {
    for (const task of Object.keys(spec.settings[arm] ?? {})) {
      const [pieces, again] = [await piecesOf(arm, task), await piecesOf(arm, task)];
      const parts: Record<string, string> = ((tasks[arm] ??= {})[task] = {});
      for (const [part, own] of Object.entries(pieces)) {
        const hash = hashOf(own, 12);
        if (hash === hashOf(again[part] ?? {}, 12)) {
          parts[part] = hash;
          for (const piece of Object.entries(own)) known.add(hashOf([part, piece]));
        } else {
          parts[part] = "";
          unsteady.add(part);
        }
      }
    }
  }
  for (const part of unsteady) {
    host.log.warn(`A plugin makes ${part} differently each time, so an edit there goes unnoticed.`);
  }
  const suite: Fingerprint["suite"] = {};
  for (const task of Object.keys(Object.values(tasks)[0] ?? {})) {
    suite[task] = hashOf(await piecesOf(null, task), 12);
  }
  return { tasks, suite, pieces: [...known].sort(), programs: programsHash(host) };
}

/**
 * By arm, the parts of the suite's first task. They show what an arm installs and says, whichever
 * tasks a run has chosen. Null when that task cannot be drafted, which is no fault if it is not run.
 */
export async function sampleParts(
  host: Host,
  spec: Omit<Drafted, "settings">,
  listed: TaskInfo[],
): Promise<Fingerprint["tasks"] | null> {
  const first = listed.find(({ skip, excluded }) => !skip && !excluded);
  if (!first) return null;
  const own = { [first.id]: { browser: {}, steering: null, provenance: {} } };
  const settings = Object.fromEntries(spec.arms.map(({ name }) => [name, own]));
  const sample = await takeFingerprint(silent(host), { ...spec, settings }).catch(() => null);
  return sample && sample.tasks;
}

/** Throws, naming what changed, unless these blocks would run as planned. Default: every task. */
export async function requireSameFingerprint(
  host: Host,
  spec: Spec,
  blocks: Pick<Block, "task" | "arms">[] = spec.tasks.map(({ id }) => ({ task: id })),
): Promise<void> {
  const { fingerprint } = spec;
  if (!fingerprint) return;
  const piecesOf = pieceReader(host, spec);
  const known = new Set(fingerprint.pieces);
  const isUpgrade = fingerprint.programs !== programsHash(host);
  const changes: { what: string; arm: string; task: string }[] = [];
  for (const { name: arm } of spec.arms) {
    const own = blocks.filter(({ arms }) => arms?.includes(arm) ?? true);
    for (const task of new Set(own.map((block) => block.task))) {
      const [before, now] = [fingerprint.tasks[arm]?.[task] ?? {}, await piecesOf(arm, task)];
      for (const part of new Set([...Object.keys(before), ...Object.keys(now)])) {
        const pieces = now[part] ?? {};
        if (before[part] === "" || before[part] === hashOf(pieces, 12)) continue;
        // Hooks are hashed as compiled text, which another release writes differently.
        if (isUpgrade && part === HOOKS) continue;
        const fresh = Object.entries(pieces).filter((piece) => !known.has(hashOf([part, piece])));
        const names = fresh.map(([name]) => name).filter(Boolean);
        changes.push({ what: names.length > 0 ? `${part} (${some(names)})` : part, arm, task });
      }
    }
  }
  if (changes.length === 0) return;
  const lines = [...groupBy(changes, ({ what }) => what)].map(([what, places]) => {
    const distinct = (key: "arm" | "task"): string =>
      some([...new Set(places.map((at) => at[key]))]);
    return `- ${what}: in ${distinct("task")}, under ${distinct("arm")}`;
  });
  const more = lines.length - 2 * MOST_NAMED;
  throw new InputError(
    [
      `Run ${spec.runId} cannot go on: new trials would not be comparable with those it has. ` +
        "Changed since it was planned:",
      ...lines.slice(0, 2 * MOST_NAMED),
      ...(more > 0 ? [`- and ${plural(more, "more change")}`] : []),
      isUpgrade
        ? "If you changed none of that, the upgrade of Kernel Benchmarks did: finish the run with " +
          "the release that began it. Otherwise undo it, or start a new run."
        : "Undo that, or start a new run.",
    ].join("\n"),
  );
}

/** Tells one release's bundled programs from another's. */
export function programsHash(host: Host): string {
  return hashOf(new PieceHasher(host).ofSource({ copy: [bundleDir(), "programs"].join("/") }));
}

/** With no arm, it reads the task as its suite alone makes it. */
function pieceReader(
  host: Host,
  spec: Drafted,
): (arm: string | null, task: string) => Promise<Pieces> {
  const hasher = new PieceHasher(host);
  const once = createOnce();
  const hashesOf = (path: string): [string, string][] =>
    hasher.ofSource({ copy: join(host.cwd, path) }).map(([below, hash]) => [path + below, hash]);
  const codeByArm = new Map(
    spec.arms.map(({ name, agent }) => [name, agentCode(host.cwd, agent).flatMap(hashesOf)]),
  );
  async function piecesOn(date: string, arm: string | null, task: string): Promise<Pieces> {
    const preparer = await once(date, () => createPreparer(silent(host), { ...spec, date }));
    if (arm === null) return hasher.ofDraft(await preparer.generate(task));
    const { classify, beforeTrial } = preparer.suite.plugin as unknown as Record<string, unknown>;
    const hooks = { classify: sourceOf(classify), beforeTrial: sourceOf(beforeTrial) };
    const code = codeByArm.get(arm)!;
    return {
      ...hasher.ofDraft(await preparer.draft(arm, task, spec.settings[arm]![task]!)),
      [HOOKS]: hasher.ofValues(hooks),
      ...(code.length > 0 && { "the agent's code": Object.fromEntries(code) }),
    };
  }
  // A suite may have no such task on another day, as when its ids hold the date.
  return (arm, task) => piecesOn(FIXED_DAY, arm, task).catch(() => piecesOn(spec.date, arm, task));
}

function sourceOf(hook: unknown): string | undefined {
  return typeof hook === "function" ? hook.toString() : undefined;
}
