/** Mode `gate-verdict`: the last job. It reports however the others ended. */
import { messageOf } from "../../util/errors.js";
import { headlineOf, renderGate } from "../../report/markdown/gate.js";
import { freeResult, gateResult, undecided, type GateResult } from "../../analysis/gate/result.js";
import { buildReport } from "../../analysis/compare/model.js";
import { collectForReport } from "../artifacts/collect.js";
import type { Action } from "../context.js";
import type { Link } from "../../results/conclude.js";
import { writeReports } from "../../results/reports.js";
import { settleVerdicts } from "../../run/verdicts.js";
import { uploadFolder } from "../artifacts/results.js";
import { workflowRunUrl } from "../repository/urls.js";
import { scopeOf } from "./inputs.js";
import { MAX_BODY_BYTES, publish, type Notice } from "./publish.js";
import { pullRequestOf, type PullRequest } from "./pull-request.js";

const DEFAULT_CHECK_NAME = "Benchmark gate";

interface Ending {
  result: GateResult;
  conclusion: Notice["conclusion"];
  links?: Link[];
}

/** A gate that did not run, or was interrupted, always blocks: `allow-inconclusive` forgives only unclear trials. */
function broken(reason: string): Ending {
  return { result: undecided(reason), conclusion: "failure" };
}

export function decided(result: GateResult, allowInconclusive: boolean): Ending {
  const inconclusive = allowInconclusive && !result.interrupted ? "neutral" : "failure";
  const conclusions = { pass: "success", fail: "failure", inconclusive } as const;
  return { result, conclusion: conclusions[result.verdict] };
}

async function reachEnding(action: Action, pull: PullRequest | null): Promise<Ending> {
  const allowInconclusive = action.flag("allow-inconclusive");
  if (!action.input("scope")) return broken("The free checks did not finish. Their log says why.");
  const scope = scopeOf(action);
  if (scope.tasks.length === 0) return decided(freeResult(scope), allowInconclusive);
  if (pull && !pull.trusted) {
    const reason =
      "The free checks passed. The trials need keys, so they wait for a maintainer to read the " +
      `change and run this workflow with pull-request ${pull.number} and approved-commit ${pull.commit}.`;
    return { result: undecided(reason), conclusion: "action_required" };
  }
  if (!action.input("run-id")) return broken("The trials could not be planned. The log says why.");
  const stored = await collectForReport(action);
  await settleVerdicts(action.host, stored);
  const { dir, plan, run } = stored;
  await writeReports(dir, run, buildReport(run));
  const links = await uploadFolder(action, plan.runId);
  return { ...decided(gateResult(run, { tools: scope.tools }), allowInconclusive), links };
}

export async function giveVerdict(action: Action): Promise<void> {
  const pull = pullRequestOf(action);
  const {
    result,
    conclusion,
    links = [],
  } = await reachEnding(action, pull).catch((error) =>
    broken(`The gate could not finish: ${action.redact(messageOf(error))}`),
  );
  const markdown = renderGate(result, {
    maxBytes: MAX_BODY_BYTES,
    links: [...links, { title: "Workflow run", url: workflowRunUrl(action.host.env) }],
  });
  const title = headlineOf(result);
  action.output("verdict", result.verdict);
  action.output("gate", JSON.stringify(result));
  action.summary(markdown);
  if (conclusion === "success" || conclusion === "neutral") action.host.log.info(title);
  else action.fail(title);
  const name = action.input("check-name") ?? DEFAULT_CHECK_NAME;
  if (pull) await publish(action, pull, { name, conclusion, title, markdown });
}
