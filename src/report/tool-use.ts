/** What an arm's tools did and cost, as plain text that every format shares. */
import type { ArmSummary } from "../analysis/compare/arms.js";
import { sum } from "../stats/summary.js";
import { compact, DASH, plural, seconds, some, type Table } from "../util/format.js";
import { tableOf } from "./tables.js";
import { toolErrorText } from "./words/diagnosis.js";

export const TOOL_LEGEND =
  "A repeated call has the arguments and the result of an earlier one in its trial. Tokens are " +
  "estimated at four characters each. Definitions are sent with every request to the model, and " +
  "a result with every request after it. A page's tool, named site/tool, mostly runs inside " +
  "another call, and then adds nothing to a trial's count of calls.";

const CAUSES_SHOWN = 5;
const NAMES_SHOWN = 30;

/** Those to list, so that no call is shown under two names. */
export function distinctTools({ tools }: Pick<ArmSummary, "tools">): ArmSummary["tools"] {
  return tools.filter(({ sameAs }) => !sameAs);
}

export function toolTable(arm: ArmSummary): Table {
  const tools = distinctTools(arm);
  const repeats = tools.some(({ repeated }) => repeated);
  return tableOf(tools, {
    Tool: (tool) => tool.name,
    Calls: (tool) => String(tool.calls),
    Failed: (tool) => String(tool.failed),
    Repeated: (tool) => (repeats ? String(tool.repeated ?? DASH) : DASH),
    "Median time": ({ medianMs: ms }) =>
      ms !== null && ms < 1000 ? `${Math.round(ms)} ms` : seconds(ms && ms / 1000),
    "Median result": ({ medianResultChars: size }) =>
      size === null ? DASH : `${compact(Math.round(size))} characters`,
    "Definition tokens": (tool) => compact(tool.definitionTokens),
    "Result tokens in all": (tool) => compact(tool.resultTokens),
  });
}

/** The commonest causes of each tool's failures. */
export function toolErrorTable(arm: ArmSummary): Table {
  const rows = distinctTools(arm)
    .toSorted((a, b) => b.failed - a.failed)
    .flatMap(({ name, failed, errors }) => {
      const shown = errors.slice(0, CAUSES_SHOWN);
      const others = failed - sum(shown.map(({ count }) => count));
      const causes = shown.map((error) => {
        const { task, attempt } = error.example;
        return [name, String(error.count), toolErrorText(error), `${task}, attempt ${attempt}`];
      });
      const rest = [name, String(others), "other causes, or not read", ""];
      return shown.length > 0 && others > 0 ? [...causes, rest] : causes;
    });
  return { head: ["Tool", "Failed calls", "Example", "From"], rows };
}

export function toolNotes({ unusedTools, toolTokens }: ArmSummary): string[] {
  const { definitions, unused, results } = toolTokens;
  const names = some(unusedTools, NAMES_SHOWN);
  const sizes = [
    definitions !== null && `definitions take about ${compact(definitions)} tokens`,
    results !== null && `results take about ${compact(results)} tokens`,
  ].filter((size) => size !== false);
  const saving = unused ? ` Hiding them would save about ${compact(unused)} tokens a request.` : "";
  return [
    sizes.length > 0 && `In the median trial, ${sizes.join(", and ")}.`,
    unusedTools.length > 0 &&
      `${plural(unusedTools.length, "tool was", "tools were")} never called: ${names}.${saving}`,
  ].filter((note) => note !== false);
}
