/** A stand-in for the chat completions endpoint that ClawBench's judge calls. */
import { serve } from "./http.js";

export const JUDGE_KEY = "dummy-judge-key";

export interface Judged {
  model: string;
  rubric: "lenient" | "strict";
  /** The URL, method and body that ClawBench showed. */
  request: string;
}

/** `decide` gives a verdict, raw text, or an HTTP status to fail with. */
export async function serveJudge(decide: (judged: Judged) => boolean | string | number) {
  const judged: Judged[] = [];
  const server = await serve(({ url, headers, json }) => {
    if (url.pathname !== "/v1/chat/completions") return { status: 404 };
    if (headers.authorization !== `Bearer ${JUDGE_KEY}`) return { status: 401 };
    if (!json.model) return { status: 400 };
    const [system, user] = json.messages as { content: string }[];
    judged.push({
      model: json.model,
      rubric: system.content.includes("lenient") ? "lenient" : "strict",
      request: user.content.split("INTERCEPTED REQUEST:")[1],
    });
    const match = decide(judged.at(-1)!);
    if (typeof match === "number") return { status: match };
    const content = typeof match === "string" ? match : JSON.stringify({ match, reason: "Read." });
    return { json: { choices: [{ message: { role: "assistant", content } }] } };
  });
  const env = { CLAWBENCH_JUDGE_BASE_URL: `${server.url}/v1`, CLAWBENCH_JUDGE_API_KEY: JUDGE_KEY };
  return { ...server, judged, env };
}
