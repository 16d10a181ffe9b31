/** A record of version 1 has its calls' times in its long text alone. */
import { groupBy } from "../util/group.js";
import { callsOf, type CallCounts, type ToolTallies } from "./calls.js";
import { detailSchema, summarySchema } from "./record.js";

const withCalls = summarySchema
  .pick({ calls: true, siteTools: true })
  .extend({ detail: detailSchema.pick({ calls: true, siteToolCalls: true }) });

/** Its counts with those times. Nothing for a damaged record, which the schema then refuses. */
export function withDurations(old: unknown): Partial<CallCounts> {
  const { data } = withCalls.safeParse(old);
  if (!data) return {};
  const byName = groupBy(callsOf(data.detail), (call) => call.name);
  const timed = (tallies: ToolTallies): ToolTallies =>
    Object.fromEntries(
      Object.entries(tallies).map(([name, tally]) => {
        const durationsMs = (byName.get(name) ?? []).flatMap((call) => call.durationMs ?? []);
        return [name, { ...tally, durationsMs }];
      }),
    );
  const { calls, siteTools } = data;
  return {
    calls: calls && { ...calls, byTool: timed(calls.byTool) },
    siteTools: siteTools && { ...siteTools, byTool: timed(siteTools.byTool) },
  };
}
