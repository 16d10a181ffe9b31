/** Records of earlier versions. */
import * as z from "zod";
import { groupBy } from "../../util/group.js";
import { mergeSteps } from "../merge-steps.js";
import { migration, type Stored } from "./migration.js";

const figure = z.number().nullable();
const tallies = z.record(z.string(), z.looseObject({ calls: z.number(), failed: z.number() }));
const exchange = { arguments: z.string(), result: z.string().nullable() };
/** The same in versions 1 and 2. */
const call = z.object({
  server: z.string(),
  tool: z.string(),
  ...exchange,
  ok: z.boolean().nullable(),
  startedAt: z.string(),
  durationMs: figure,
});
type OldCall = z.infer<typeof call>;

const version1 = z.looseObject({
  calls: z.looseObject({ byTool: tallies }).nullable(),
  siteTools: z.looseObject({ byTool: tallies }).nullable(),
  /** Each is `<field>: <reason>`. */
  withheld: z.array(z.string()),
  detail: z.looseObject({ calls: z.array(call), siteToolCalls: z.array(call) }),
});

export const recordFromVersion1 = migration(1, version1, ({ calls, siteTools, ...old }) => ({
  ...old,
  scoreName: null,
  checks: [],
  withheldFields: [...new Set(old.withheld.flatMap((entry) => entry.split(": ", 1)))],
  calls: calls && {
    ...calls,
    byTool: withDurations(calls.byTool, old.detail.calls, ({ tool }) => tool),
  },
  siteTools: siteTools && {
    ...siteTools,
    byTool: withDurations(siteTools.byTool, old.detail.siteToolCalls, fullName),
  },
}));

function fullName({ server, tool }: OldCall): string {
  return `${server}/${tool}`;
}

/** Version 1 has the times of calls in its detail alone. */
function withDurations(
  byTool: z.infer<typeof tallies>,
  calls: OldCall[],
  nameOf: (call: OldCall) => string,
): z.infer<typeof tallies> {
  const byName = groupBy(calls, nameOf);
  return Object.fromEntries(
    Object.entries(byTool).map(([name, tally]) => {
      const durationsMs = (byName.get(name) ?? []).flatMap((one) => one.durationMs ?? []);
      return [name, { ...tally, durationsMs }];
    }),
  );
}

const turn = z.object({
  source: z.string(),
  at: z.string().nullable(),
  message: z.string(),
  toolCalls: z.array(z.object({ name: z.string(), ...exchange })),
  tokens: z.object({ input: figure, cached: figure, output: figure }),
  costUsd: figure,
});

const version2 = z.looseObject({
  calls: z.looseObject({ byTool: tallies }).nullable(),
  siteTools: z
    .object({
      registered: z.array(z.string()),
      reregistrations: z.number(),
      byTool: tallies,
      unobserved: z.string().nullable(),
    })
    .nullable(),
  withheld: z.array(z.string()),
  withheldFields: z.array(z.string()),
  detail: z.looseObject({
    trajectory: z.array(turn),
    calls: z.array(call),
    siteToolCalls: z.array(call),
    /** `call` is a place in `calls`, or null for the end. */
    pictures: z.array(z.object({ call: figure, file: z.string() })).default([]),
    serverLogs: z.array(z.unknown()).default([]),
  }),
});
type Version2 = z.infer<typeof version2>;

export const recordFromVersion2 = migration(2, version2, (old) => {
  const { siteTools, withheld, ...kept } = old;
  const { trajectory, calls, siteToolCalls, pictures, ...detail } = old.detail;
  const files = new Map(pictures.map(({ call, file }) => [call, file]));
  const steps = stepsOfVersion2(old.detail, files);
  const offered = { via: "page", definitionChars: null };
  return {
    ...kept,
    timedServerStart: true,
    calls: callsOfVersion2(old),
    offeredTools: Object.fromEntries((siteTools?.registered ?? []).map((name) => [name, offered])),
    hiddenTools: [],
    pageTools: siteTools && {
      reregistrations: siteTools.reregistrations,
      unobserved: siteTools.unobserved,
    },
    withheldFields: withheldOfVersion2(old, steps),
    detail: {
      ...detail,
      calls: steps,
      answer: null,
      ...(files.has(null) && { lastPicture: files.get(null) }),
    },
  };
});

/** Each step keeps its old path as `was`, which today's schema drops. */
function stepsOfVersion2(detail: Version2["detail"], files: Map<number | null, string>): Stored[] {
  const logged = (list: "calls" | "siteToolCalls", via: "mcp" | "page") =>
    detail[list].map((one, index) => ({
      ...{ kind: "call" as const, via, ...one, was: `detail.${list}[${index}]` },
      ...(via === "mcp" && files.has(index) && { picture: files.get(index) }),
    }));
  return mergeSteps(
    detail.trajectory.map((one, index) => ({ ...one, was: `detail.trajectory[${index}]` })),
    [...logged("calls", "mcp"), ...logged("siteToolCalls", "page")],
  );
}

function callsOfVersion2({ calls, siteTools, detail }: Version2): Stored | null {
  if (!calls && !siteTools) return null;
  const via = (log: string, byTool = {} as z.infer<typeof tallies>): [string, Stored][] =>
    Object.entries(byTool).map(([name, tally]) => [
      name,
      { via: log, durationsMs: [], resultChars: [], ...tally },
    ]);
  return {
    ...(calls ?? { total: detail.siteToolCalls.length, pending: 0, lastReturnedAt: null }),
    byTool: Object.fromEntries([...via("mcp", calls?.byTool), ...via("page", siteTools?.byTool)]),
  };
}

const RENAMED_FIELDS = new Map([
  ["detail.trajectory", "trajectory"],
  ["detail.calls", "calls"],
  ["detail.siteToolCalls", "pageTools"],
  ["siteTools", "pageTools"],
  ["siteTools.unobserved", "pageTools"],
]);

/** Version 2 has each as `<field>: <reason>`, and again by its name alone. */
function withheldOfVersion2({ withheld, withheldFields }: Version2, steps: Stored[]): Stored[] {
  const renamed = (field: string): string => {
    const [, path, rest = ""] = /^(detail\.\w+\[\d+\])(.*)$/.exec(field) ?? [];
    const place = path ? steps.findIndex(({ was }) => was === path) : -1;
    if (place !== -1) return `detail.calls[${place}]${rest}`;
    return field.startsWith("detail.trajectory[")
      ? "trajectory"
      : (RENAMED_FIELDS.get(field) ?? field);
  };
  const explained = withheld.map((entry) => {
    // An entry that held a secret was itself replaced, and so names no field.
    const [, field = "withheldFields", reason = entry] = /^(.*?): (.*)$/s.exec(entry) ?? [];
    return { field, reason };
  });
  const unexplained = withheldFields
    .filter((name) => !explained.some(({ field }) => field === name))
    .map((field) => ({ field, reason: "no reason was kept." }));
  return [...explained, ...unexplained].map(({ field, reason }) => ({
    field: renamed(field),
    reason,
  }));
}
