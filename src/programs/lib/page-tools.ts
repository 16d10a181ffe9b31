/** Follows the WebMCP tools of every page over CDP, and each call of one, whoever makes it. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Protocol } from "devtools-protocol";
import { type PageResult, PENDING_FORM } from "../../formats/page-log.js";
import { isTable } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";
import { poll } from "../../util/wait.js";
import type { Cdp } from "./cdp.js";

export interface PageTool {
  name: string;
  frameId: string;
  session: string | undefined;
  /** The address of its frame. */
  url: string;
  /** It is a form that a person must submit. */
  waits: boolean;
}

export interface Invocation {
  id: string;
  tool: PageTool;
  input: unknown;
  /** The browser gives no result for a form that waits, nor always for a page that is left. This does. */
  result: Promise<PageResult>;
}

export interface PageTools {
  /** Starts on a page or frame that the connection has attached to. Throws if it has no WebMCP. */
  follow(session: string): Promise<void>;
  offered(): PageTool[];
  /** Resolves once no page is on its way to another, and tools have stopped arriving. */
  settled(): Promise<void>;
}

interface Listeners {
  onTool?(tool: PageTool): void;
  onCall?(call: Invocation): void;
}

interface Open {
  tool: PageTool;
  end(result: PageResult): void;
  /** Its page asked to navigate, as opposed to being sent away. */
  isLeaving?: boolean;
  wentTo?: string;
}

/** A page's script may yet submit the form, or refuse its input. */
const FORM_MS = 1000;
/** Forms become tools a moment after their page is parsed. */
const QUIET_MS = 200;
const LOAD_MS = 10_000;

/** What the browser gives for a form that leads to another page. */
const JSON_LD = `[...document.querySelectorAll('script[type="application/ld+json"]')]
  .flatMap((block) => { try { return [JSON.parse(block.textContent)]; } catch { return []; } })`;

export function followPageTools(cdp: Cdp, { onTool, onCall }: Listeners = {}): PageTools {
  const urls = new Map<string, string>();
  const open = new Map<string, Open>();
  /** By frame, the session of each that has asked for a page and not loaded it yet. */
  const loading = new Map<string, string | undefined>();
  let tools: PageTool[] = [];
  let changedAt = 0;

  const drop = (isGone: (tool: PageTool) => boolean): void => {
    tools = tools.filter((tool) => !isGone(tool));
    changedAt = Date.now();
  };
  const openIn = (isThere: (tool: PageTool) => boolean): Open[] =>
    [...open.values()].filter(({ tool }) => isThere(tool));
  const closed = (isGone: (tool: PageTool) => boolean): void => {
    drop(isGone);
    for (const call of openIn(isGone)) call.end(failure("Its page closed before it answered."));
  };

  cdp.on("WebMCP.toolsAdded", (event, session) => {
    for (const { name, frameId, backendNodeId, annotations } of event.tools) {
      const waits = backendNodeId !== undefined && !annotations?.autosubmit;
      const tool = { name, frameId, session, url: urls.get(frameId) ?? "", waits };
      drop((old) => old.name === name && old.frameId === frameId);
      tools.push(tool);
      onTool?.(tool);
    }
  });
  cdp.on("WebMCP.toolsRemoved", (event) =>
    drop((tool) =>
      event.tools.some((one) => one.name === tool.name && one.frameId === tool.frameId),
    ),
  );
  cdp.on("WebMCP.toolInvoked", (event, session) => {
    const { invocationId: id, frameId, toolName: name = "" } = event;
    const known = tools.find((one) => one.name === name && one.frameId === frameId);
    const tool = known ?? { name, frameId, session, url: urls.get(frameId) ?? "", waits: false };
    const result = new Promise<PageResult>((end) => open.set(id, { tool, end }));
    void result.then(() => open.delete(id));
    if (tool.waits) {
      void sleep(FORM_MS).then(() => {
        const call = open.get(id);
        if (!call?.isLeaving) call?.end({ state: "waiting", output: PENDING_FORM });
      });
    }
    onCall?.({ id, tool, input: parseJson(event.input) ?? event.input, result });
  });
  cdp.on("WebMCP.toolResponded", (event) => {
    const call = open.get(event.invocationId);
    // Leaving its page is what such a call was for.
    if (call?.isLeaving && event.status === "Canceled") return;
    call?.end({ ...resultOf(event), wentTo: call.wentTo });
  });

  cdp.on("Page.frameRequestedNavigation", ({ frameId, disposition }, session) => {
    if (disposition !== "currentTab") return;
    loading.set(frameId, session);
    for (const call of openIn((tool) => tool.frameId === frameId)) call.isLeaving = true;
  });
  cdp.on("Page.frameNavigated", ({ frame, type }, session) => {
    urls.set(frame.id, frame.url);
    // A page that comes back from the cache may have told of its tools already.
    drop((tool) => tool.frameId === frame.id && (type === "Navigation" || tool.url !== frame.url));
    for (const call of openIn((tool) => tool.frameId === frame.id)) {
      if (!call.isLeaving) call.end(failure("Its page was left before it answered."));
      else if (frame.unreachableUrl) call.end(failure("The page that it led to did not load."));
      else if (call.wentTo || frame.parentId) call.end(went(call.wentTo ?? frame.url, []));
      else call.wentTo = frame.url;
    }
    if (!frame.parentId) loading.set(frame.id, session);
  });
  cdp.on("Page.domContentEventFired", (_event, session) => {
    for (const [frameId, its] of loading) if (its === session) loading.delete(frameId);
    changedAt = Date.now();
    for (const { wentTo, end } of openIn((tool) => tool.session === session)) {
      if (wentTo) void jsonLd(cdp, session).then((blocks) => end(went(wentTo, blocks)));
    }
  });
  cdp.on("Page.frameStoppedLoading", ({ frameId }) => loading.delete(frameId));
  cdp.on("Page.frameDetached", ({ frameId, reason }) => {
    loading.delete(frameId);
    if (reason === "remove") closed((tool) => tool.frameId === frameId);
  });
  cdp.on("Target.detachedFromTarget", ({ sessionId }) =>
    closed((tool) => tool.session === sessionId),
  );

  const noteUrls = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): void => {
    urls.set(frame.id, frame.url);
    childFrames.forEach(noteUrls);
  };
  return {
    async follow(session) {
      noteUrls((await cdp.send("Page.getFrameTree", {}, session)).frameTree);
      await cdp.send("WebMCP.enable", {}, session);
    },
    offered: () => tools,
    async settled() {
      await poll(() => loading.size === 0 && Date.now() - changedAt >= QUIET_MS, LOAD_MS);
      loading.clear();
    },
  };
}

function resultOf(event: Protocol.WebMCP.ToolRespondedEvent): PageResult {
  const { status, errorText, exception } = event;
  const output: unknown = event.output;
  if (status === "Completed") {
    return { state: isTable(output) && output.isError === true ? "failed" : "done", output };
  }
  // The stack holds the site's port, which differs in every trial.
  const thrown = exception?.description?.replace(/\n +at .*/g, "") ?? exception?.value;
  return failure(errorText || String(thrown ?? `The call ended as: ${status}.`));
}

function failure(output: string): PageResult {
  return { state: "failed", output };
}

function went(wentTo: string, output: unknown): PageResult {
  return { state: "done", output, wentTo };
}

function jsonLd(cdp: Cdp, session: string | undefined): Promise<unknown> {
  const ask = { expression: JSON_LD, returnByValue: true };
  return cdp.send("Runtime.evaluate", ask, session).then(
    ({ result }): unknown => result.value ?? [],
    () => [],
  );
}
