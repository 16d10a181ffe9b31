/** Records of earlier versions. */
import { z } from "zod";
import { groupBy } from "../../util/group.js";
import { migration } from "./migration.js";

const tallies = z.record(z.string(), z.looseObject({ calls: z.number(), failed: z.number() }));
const call = z.looseObject({
  server: z.string(),
  tool: z.string(),
  durationMs: z.number().nullable(),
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

const version2 = z.looseObject({});

export const recordFromVersion2 = migration(2, version2, (old) => old);
