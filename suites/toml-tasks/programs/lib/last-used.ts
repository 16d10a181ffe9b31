import type { Cdp } from "../../../../src/programs/lib/cdp.js";

export interface Target {
  targetId: string;
  type: string;
  url: string;
}

export async function lastUsed(cdp: Cdp): Promise<Target | undefined> {
  const { targetInfos } = await cdp.send<{ targetInfos: Target[] }>("Target.getTargets");
  const tabs = targetInfos.filter(({ type }) => type === "page");
  if (tabs.length < 2) return tabs[0];
  const loadedAt = async ({ targetId }: Target): Promise<number> => {
    const attach = { targetId, flatten: true };
    const { sessionId } = await cdp.send<{ sessionId: string }>("Target.attachToTarget", attach);
    const ask = { expression: "performance.timeOrigin" };
    return (await cdp.send<{ result: { value: number } }>("Runtime.evaluate", ask, sessionId))
      .result.value;
  };
  const times = await Promise.all(tabs.map(loadedAt));
  return tabs[times.indexOf(Math.max(...times))];
}
