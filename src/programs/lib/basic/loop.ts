/** The `basic` agent: asks the model, makes the calls that it asks for, and asks again. */
import type { ImagePart, ModelMessage, ToolResultPart } from "ai";
import { FINALIZE_SERVER } from "../../../tasks/outcomes.js";
import { isTable } from "../../../util/hash.js";
import type { Model, Reply } from "./model.js";
import { failed, type Offered, type Outcome, type Toolbox } from "./toolbox.js";

/** It is the same for every task and comes first, so a provider can cache it with the tools. */
const PROMPT =
  "You do a task in a web browser by calling tools. Use only the tools and arguments that are " +
  "listed. Read each result before you go on. Nobody can answer questions.";
/** After this many turns in a row in which no call worked, more would only cost. */
const MOST_FAILED_TURNS = 5;

export interface Ending {
  answer: string;
  /** Set when the model did not end the task itself. */
  reason?: string;
}

export async function runLoop(model: Model, toolbox: Toolbox, task: string): Promise<Ending> {
  const system = [PROMPT, ...toolbox.instructions].join("\n\n");
  const messages: ModelMessage[] = [{ role: "user", content: task }];
  for (let failedTurns = 0; ;) {
    const offered = await toolbox.list();
    const reply = await model(system, messages, offered);
    if ("refusal" in reply) return { answer: "", reason: reply.refusal };
    if (reply.calls.length === 0) return endingOf(reply);

    // One at a time, as they all act on the same page.
    const outcomes: Outcome[] = [];
    for (const call of reply.calls) {
      const outcome = await attempt(call, offered, toolbox);
      const tool = offered.get(call.toolName);
      const isFinalize = tool?.server === FINALIZE_SERVER && tool.tool.name === "finalize";
      if (outcome.ok && isFinalize) return { answer: "" };
      outcomes.push(outcome);
    }
    failedTurns = outcomes.some(({ ok }) => ok) ? 0 : failedTurns + 1;
    if (failedTurns === MOST_FAILED_TURNS) {
      const last = outcomes.at(-1)!.text;
      return {
        answer: "",
        reason: `No call worked in ${failedTurns} turns in a row. The last: ${last}`,
      };
    }
    messages.push(reply.message, ...resultMessages(reply, outcomes));
  }
}

function endingOf({ text, isCutOff, outputTokens = 0 }: Reply): Ending {
  const answer = text.trim();
  if (isCutOff) return { answer, reason: "The model's reply was cut off at its token limit." };
  if (answer) return { answer };
  const dropped =
    outputTokens > 1
      ? ` It wrote ${outputTokens} tokens, so the endpoint may have dropped a call that it could not read.`
      : "";
  return { answer, reason: `The model gave an empty reply.${dropped}` };
}

/** Arguments go to the server as the model wrote them: how a tool takes bad ones is under test too. */
async function attempt(
  { toolName, input }: Reply["calls"][number],
  offered: Map<string, Offered>,
  toolbox: Toolbox,
): Promise<Outcome> {
  const tool = offered.get(toolName);
  if (!tool) {
    const names = [...offered.keys()].join(", ") || "none";
    return failed(`There is no tool "${toolName}". The tools are: ${names}.`);
  }
  const args = input ?? {};
  if (!isTable(args)) return failed(`The arguments of ${toolName} must be one JSON object.`);
  return toolbox.call(tool, args);
}

/** Chat Completions takes no image in a tool's result, so images follow in a message of their own. */
function resultMessages({ calls }: Reply, outcomes: Outcome[]): ModelMessage[] {
  const results = calls.map(({ toolCallId, toolName }, index): ToolResultPart => {
    const { ok, text } = outcomes[index]!;
    const output = { type: ok ? "text" : "error-text", value: text } as const;
    return { type: "tool-result", toolCallId, toolName, output };
  });
  const images = outcomes
    .flatMap((outcome) => outcome.images)
    .map(({ data, mimeType }): ImagePart => ({ type: "image", image: data, mediaType: mimeType }));
  const pictures: ModelMessage[] = images.length > 0 ? [{ role: "user", content: images }] : [];
  return [{ role: "tool", content: results }, ...pictures];
}
