/** Mode `gate-verdict`: the last job. It reports however the others ended. */
import { messageOf } from "../../util/errors.js";
import { escapeMarkdown } from "../../report/markdown.js";
import { headlineOf, renderGate } from "../../report/gate.js";
import { freeResult, gateResult, undecided, type GateResult } from "../../analysis/gate/result.js";
import { buildReport } from "../../analysis/compare/model.js";
import { collectForReport } from "../artifacts/collect.js";
import type { Action } from "../context.js";
import type { Link } from "../../results/conclude.js";
import { writeReports } from "../../results/reports.js";
import { settleVerdicts } from "../../run/verdicts.js";
import { uploadFolder } from "../artifacts/results.js";
import { workflowRunUrl } from "../workflow.js";
import { acceptorOf } from "./accept.js";
import { scopeOf } from "../options.js";
import { knownFailures, MAX_BODY_BYTES, publish, type Notice } from "./publish.js";
import { LABEL, pullRequestOf, type PullRequest } from "./pull-request.js";

interface Ending {
  result: GateResult;
  conclusion: Notice["conclusion"];
  links?: Link[];
  /** It reached this verdict, and has no work left. */
  isFinished?: boolean;
  /** The comment of the earlier run that reached it. */
  markdown?: string;
}

/** A gate that did not run, or was interrupted, always blocks: `allow-inconclusive` forgives only unclear trials. */
function broken(reason: string): Ending {
  return { result: undecided(reason), conclusion: "failure" };
}

export function decided(result: GateResult, allowInconclusive: boolean): Ending {
  const inconclusive = allowInconclusive && !result.interrupted ? "neutral" : "failure";
  const conclusions = { pass: "success", fail: "failure", inconclusive } as const;
  return { result, conclusion: conclusions[result.verdict], isFinished: !result.interrupted };
}

async function reachEnding(action: Action, pull: PullRequest | null): Promise<Ending> {
  const allowInconclusive = action.flag("allow-inconclusive");
  if (!action.input("scope")) return broken("The free checks did not finish. Their log says why.");
  const scope = scopeOf(action);
  // Nothing was tested, which is more than unclear trials.
  if (scope.tasks.length === 0) return decided(freeResult(scope), false);
  if (pull && !pull.trusted) {
    const reason =
      "The free checks passed. The trials need keys, so they wait for a maintainer to read the " +
      `change and run this workflow with pull-request ${pull.number} and approved-commit ${pull.commit}.`;
    return { result: undecided(reason), conclusion: "action_required" };
  }
  if (pull?.labelledBy && !action.input("run-id")) {
    const [known] = await knownFailures(action, pull);
    if (!known) return broken(`No gate has failed at this commit, so ${LABEL} accepts nothing.`);
    const { verdict, markdown } = known;
    const result = { ...undecided("An earlier run at this commit says why."), verdict };
    return { ...decided(result, allowInconclusive), markdown };
  }
  if (!action.input("run-id")) return broken("The trials could not be planned. The log says why.");
  const stored = await collectForReport(action);
  await settleVerdicts(action.host, stored);
  const { dir, plan, run } = stored;
  await writeReports(dir, run, buildReport(run));
  const links = await uploadFolder(action, plan.runId);
  return { ...decided(gateResult(run, { tools: scope.tools }), allowInconclusive), links };
}

function noticeOf(action: Action, ending: Ending, acceptedBy?: string): Notice {
  const { result, conclusion, links = [], isFinished } = ending;
  const run = { title: "Workflow run", url: workflowRunUrl(action.host.env) };
  const markdown =
    ending.markdown ?? renderGate(result, { maxBytes: MAX_BODY_BYTES, links: [...links, run] });
  if (acceptedBy === undefined) {
    const known = isFinished && conclusion === "failure" ? result.verdict : undefined;
    return { conclusion, title: headlineOf(result), markdown, known };
  }
  const title = `Accepted by ${acceptedBy}`;
  const how = `This result was accepted with the label \`${LABEL}\`, for this commit alone.`;
  const accepted = `# ${escapeMarkdown(title)}\n\n${how}\n\n#${markdown}`;
  return { conclusion: "success", title, markdown: accepted };
}

export async function giveVerdict(action: Action): Promise<void> {
  const pull = pullRequestOf(action);
  const ending = await reachEnding(action, pull).catch((error) =>
    broken(`The gate could not finish: ${action.redact(messageOf(error))}`),
  );
  const canBeAccepted = pull && ending.isFinished && ending.conclusion === "failure";
  const acceptedBy = canBeAccepted ? await acceptorOf(action, pull) : undefined;
  const notice = noticeOf(action, ending, acceptedBy);
  const { conclusion, title, markdown } = notice;
  action.output("verdict", ending.result.verdict);
  action.output("gate", JSON.stringify({ ...ending.result, acceptedBy }));
  action.summary(markdown);
  if (conclusion === "success" || conclusion === "neutral") action.host.log.info(title);
  else action.fail(title);
  if (pull) await publish(action, pull, notice);
}
