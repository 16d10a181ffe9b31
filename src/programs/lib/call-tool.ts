/** Calls a page's WebMCP tools for a solution. */
import { setTimeout as sleep } from "node:timers/promises";
import { resultText } from "../../formats/page-log.js";
import { attachToAll } from "./attach.js";
import { connectCdp } from "./cdp.js";
import { followPageTools, type Invocation, type PageTool } from "./page-tools.js";

/** A page may register a tool some time after it has loaded. */
const OFFER_MS = 5000;
const PAUSE_MS = 25;

/** Gives the tool's output, and throws if it is not offered or fails. */
export async function callPageTool(cdpUrl: string, name: string, input: unknown): Promise<unknown> {
  const cdp = await connectCdp(cdpUrl);
  try {
    const calls = new Map<string, Invocation>();
    const tools = followPageTools(cdp, { onCall: (call) => calls.set(call.id, call) });
    await attachToAll(cdp, tools.follow);
    const find = (): PageTool | undefined => tools.offered().findLast((one) => one.name === name);
    const deadline = Date.now() + OFFER_MS;
    while (!find() && Date.now() < deadline) await sleep(PAUSE_MS);
    const tool = find();
    if (!tool) {
      const others = tools.offered().map((one) => one.name);
      const hint =
        others.length > 0
          ? `It has ${others.join(", ")}.`
          : "It has none at all, as is so unless an arm sets browser.webmcp = true.";
      throw new Error(`The page has no tool ${name}. ${hint}`);
    }
    const { invocationId } = await cdp.send<{ invocationId: string }>(
      "WebMCP.invokeTool",
      { frameId: tool.frameId, toolName: name, input },
      tool.session,
    );
    while (!calls.has(invocationId) && cdp.isOpen()) await sleep(PAUSE_MS);
    const result = await Promise.race([calls.get(invocationId)?.result, cdp.closed]);
    if (!result) throw new Error("The browser closed the connection.");
    if (result.state === "failed")
      throw new Error(`The tool ${name} failed: ${resultText(result)}`);
    await tools.settled();
    return result.output;
  } finally {
    cdp.close();
  }
}
