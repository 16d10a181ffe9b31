import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import { ANSWER_FILE } from "../../../formats/agent-files.js";
import { inTask, jsonAt } from "../task.js";

/** Harbor turns each agent's own log into this file, and puts it back before the verifier runs. */
const TRAJECTORY = inTask("/logs/agent/trajectory.json");

const ANSWER = inTask(`/logs/agent/${ANSWER_FILE}`);

const parts = z.array(z.object({ text: z.string().nullish() }));
const step = z.object({
  source: z.string(),
  message: z.union([z.string(), parts]).nullish(),
  tool_calls: z.array(z.unknown()).nullish(),
  extra: z.object({ is_sidechain: z.boolean().nullish() }).nullish(),
});

/**
 * The answer file, or else what the agent said last. That is "" if it stopped at a tool call, as
 * what it said on the way there is no answer.
 */
export function lastMessage(): string {
  if (existsSync(ANSWER)) return readFileSync(ANSWER, "utf8").trim();
  const { steps } = z.object({ steps: z.array(step) }).parse(jsonAt(TRAJECTORY) ?? { steps: [] });
  const turns = steps
    .filter(({ source, extra }) => source === "agent" && !extra?.is_sidechain)
    .map(({ message, tool_calls }) => ({
      text: Array.isArray(message) ? message.map(({ text }) => text).join("\n") : (message ?? ""),
      calls: Boolean(tool_calls?.length),
    }));
  const last = turns.findLast(({ text, calls }) => calls || text.trim());
  return last && !last.calls ? last.text : "";
}
