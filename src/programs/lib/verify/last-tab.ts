/** The tab that the agent used last. A browser or a tab that does not answer makes these throw. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Cdp, connectCdp } from "../cdp.js";
import { connection } from "../task.js";
import { JUDGE_VALUE, LOADED, VISIBLE_TEXT } from "./in-page.js";
import { savedUsage, type Target, usageAfter } from "./tab-usage.js";

const ANSWER_SECONDS = 30;
const SCRIPT_SECONDS = 10;
const TRIES = 3;

interface Verdict {
  ok: boolean;
  saw: string;
}

export interface Tab {
  url: string;
  text(): Promise<string>;
  /** Whether a script is true here. One that throws or never ends is not. */
  test(script: string): Promise<Verdict>;
}

interface Evaluation {
  result: { value?: unknown; objectId?: string; description?: string };
  exceptionDetails?: { text: string; exception?: { description?: string; value?: unknown } };
}

/** `look` gets no tab if the agent closed them all. */
export async function withLastTab<T>(look: (tab: Tab | undefined) => Promise<T>): Promise<T> {
  const cdp = await connectCdp(connection().cdp_ws_url);
  const timed: Cdp = {
    ...cdp,
    send: (...args) =>
      within(ANSWER_SECONDS, cdp.send(...args), () => {
        throw new Silence(`The browser did not answer ${args[0]} in ${ANSWER_SECONDS} s.`);
      }),
  };
  try {
    for (let tries = 1; ; tries++) {
      try {
        const last = (await usageAfter(timed, savedUsage())).tabs.at(-1);
        return await look(last && (await openTab(timed, last.id)));
      } catch (error) {
        // A question fails when the page moves on under it, as after the agent's last click.
        if (error instanceof Silence || tries === TRIES) throw error;
        await sleep(300 * tries);
      }
    }
  } finally {
    cdp.close();
  }
}

class Silence extends Error {}

function within<T>(seconds: number, work: Promise<T>, late: () => T): Promise<T> {
  const timer = new AbortController();
  const tooLate = sleep(seconds * 1000, undefined, { signal: timer.signal }).then(late);
  return Promise.race([work, tooLate]).finally(() => timer.abort());
}

async function openTab(cdp: Cdp, targetId: string): Promise<Tab> {
  const attach = { targetId, flatten: true };
  const { sessionId } = await cdp.send<{ sessionId: string }>("Target.attachToTarget", attach);
  const ask = (method: string, params: object): Promise<Evaluation> =>
    cdp.send(`Runtime.${method}`, { awaitPromise: true, ...params }, sessionId);
  const read = async (expression: string): Promise<string> => {
    const { result, exceptionDetails } = await ask("evaluate", { expression });
    if (exceptionDetails) throw new Error(`Cannot read the page: ${thrown(exceptionDetails)}`);
    return String(result.value);
  };

  const test = async (expression: string): Promise<Verdict> => {
    const given = await ask("evaluate", { expression, replMode: true });
    const { objectId, value, description } = given.result;
    const { result, exceptionDetails } =
      objectId && !given.exceptionDetails
        ? await ask("callFunctionOn", {
            objectId,
            functionDeclaration: JUDGE_VALUE,
            returnByValue: true,
          })
        : given;
    if (exceptionDetails) return { ok: false, saw: thrown(exceptionDetails) };
    if (objectId) return result.value as Verdict;
    return { ok: Boolean(value), saw: description ?? JSON.stringify(value) ?? "undefined" };
  };

  await read(LOADED);
  const { targetInfo } = await cdp.send<{ targetInfo: Target }>("Target.getTargetInfo", {
    targetId,
  });
  return {
    url: targetInfo.url,
    text: () => read(VISIBLE_TEXT),
    async test(script) {
      const verdict = await within<Verdict | null>(SCRIPT_SECONDS, test(script), () => null);
      if (verdict) return verdict;
      // It is the script that is stuck only if the tab answers without it.
      await cdp.send("Runtime.terminateExecution", {}, sessionId);
      await ask("evaluate", { expression: "0" }).catch(() => read("0"));
      return { ok: false, saw: `no result in ${SCRIPT_SECONDS} s` };
    },
  };
}

function thrown({ text, exception }: NonNullable<Evaluation["exceptionDetails"]>): string {
  return exception?.description?.split("\n")[0] ?? `${text} ${JSON.stringify(exception?.value)}`;
}
