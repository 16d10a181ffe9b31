import { toolsOf } from "../../formats/calls.js";
import { InputError } from "../../util/errors.js";
import { triesOf, type Run } from "../../records/run.js";
import { suggest } from "../../util/suggest.js";

/** A list that matches nothing would switch the tool test off, and could turn a fail into a pass. */
export function checkToolNames(run: Run, named: readonly string[]): void {
  const seen = new Set(
    run.trials
      .flatMap(triesOf)
      .flatMap((record) => [...Object.keys(toolsOf(record)), ...Object.keys(record.offeredTools)]),
  );
  if (named.some((tool) => seen.has(tool))) return;
  const fix =
    seen.size > 0
      ? suggest(named[0] ?? "", [...seen].sort())
      : "These trials logged no tool: leave --tools out to judge success and time.";
  throw new InputError(`--tools: neither arm registered or called ${named.join(" or ")}. ${fix}`);
}
