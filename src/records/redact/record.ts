/** Redacts a whole record: find, mask, check by another method, and only then truncate. */
import { SCORES } from "../../formats/checks.js";
import { hashOf, isTable } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";
import { withoutStack } from "../../util/text.js";
import type { Step, TrialDetail, TrialRecord, TrialSummary } from "../../formats/record.js";
import type { Scoring } from "../../formats/scoring.js";
import { createRedactor, searchForSecrets, type RedactOptions } from "./index.js";
import { maskKeystrokes } from "./keystrokes.js";
import { lastCheck } from "./last-check.js";
import { MASK, Numbering } from "./placeholders.js";
import { withoutPictures } from "./pictures.js";
import { redactJson, type Pass } from "./structured.js";
import { Scanner } from "./scanner.js";

export const MAX_ERROR_LENGTH = 400;
/** The judge reads results and answers, and the value that it needs may be anywhere in one. */
const MAX_RESULT_LENGTH = 1_000_000;
const MAX_TEXT_LENGTH = 20_000;

const MAX_STDERR_LENGTH = 4000;

const CHECKS = "checks";
const STDERR = "detail.serverLogs";
const VIDEO = "detail.video";
const WITHHELD = "[withheld]";
const PRIVATE_OUTPUT = "[redacted: output from a private file]";

export interface RecordOptions extends RedactOptions {
  /** The rewards that it names are never renamed. */
  scoring: Scoring;
  /** The output of a tool call that names one is masked whole. One after a `!` is exempt. */
  privatePaths?: readonly string[];
  /** What the browser saw in password, card and one-time-code fields. */
  typedSecrets?: readonly string[];
  /** A record that names one of these paths, or has one of these notes, is redacted strictly. */
  strictSigns?: { paths: readonly string[]; notes: readonly string[] };
}

type TextMap = Pass["map"];

export function redactRecord(record: TrialRecord, given: RecordOptions): TrialRecord {
  const options = { ...given, strict: given.strict || showsStrictSign(record.detail, given) };
  const scanner = new Scanner(searchForSecrets(options.secrets), {
    strict: options.strict,
    numbering: new Numbering(),
  });
  for (const value of options.typedSecrets ?? []) scanner.entered(value);
  const read: TextMap = (text) => (scanner.read(text), text);
  mapTexts(record, { scanner, map: read, hide: () => MASK }, options);
  scanner.page.leave();

  const withheld = new Map<string, string>();
  const holdsSecret = lastCheck(options.secrets);
  const checked: TextMap = (text, field) => {
    if (!holdsSecret(text)) return text;
    withheld.set(field, "it still held a known secret after redaction.");
    return WITHHELD;
  };
  const finish: TextMap = (text, field) => {
    const masked = scanner.mask(text);
    if (!scanner.isOverwhelmed) return truncated(withoutPictures(checked(masked, field)), field);
    withheld.set("all text", "it holds too many secrets to follow their echoes.");
    return WITHHELD;
  };
  const redactor = createRedactor({ secrets: options.secrets });
  const rename: TextMap = (name, field) => {
    const safe = checked(redactor.text(name), field);
    // The hash keeps different names different, and equal ones equal from record to record.
    return safe === name && name.length <= MAX_ERROR_LENGTH
      ? name
      : `${safe.slice(0, MAX_ERROR_LENGTH)}-${hashOf(name)}`;
  };
  const hide = (value: string): string => scanner.placeholderFor(value);
  const { detail, ...summary } = mapTexts(record, { scanner, map: finish, hide }, options);
  detail.calls = maskKeystrokes(record.detail.calls, detail.calls, scanner);
  const named = mapNames(summary, rename, options.scoring);
  const earlier = record.withheldFields.map(({ field, reason }) => ({
    field: rename(field, "withheldFields"),
    reason: checked(redactor.text(reason), "withheldFields"),
  }));
  const later = [...withheld].map(([field, reason]) => ({ field, reason }));
  return { ...named, withheldFields: [...earlier, ...later], detail };
}

function showsStrictSign(detail: TrialDetail, { strictSigns }: RecordOptions): boolean {
  if (!strictSigns) return false;
  const paths = strictSigns.paths.filter((path) => !path.startsWith("!"));
  return (
    strictSigns.notes.some((note) => note in detail.notes) ||
    detail.calls.some((step) =>
      step.kind === "call"
        ? namesPrivateFile(step.arguments, paths)
        : paths.some((path) => step.message.includes(path)),
    )
  );
}

/** A quick test that a summary with no error would come through redaction unchanged. */
export function areClean(
  summaries: TrialSummary[],
  { secrets, scoring }: RecordOptions,
  moreSecrets: readonly string[],
): boolean {
  if (summaries.some((one) => one.pageTools?.unobserved || one.checks.length > 0)) return false;
  const distinct = new Set<string>();
  for (const one of summaries) mapNames(one, (name) => (distinct.add(name), name), scoring);
  const names = [...distinct];
  if (names.some((name) => name.length > MAX_ERROR_LENGTH)) return false;
  const text = names.join("\n");
  // Names of these characters alone hold nothing escaped, so a plain search finds any secret.
  if (/[^\w\n./-]/.test(text) && moreSecrets.length > 0) return false;
  const holdsSecret = moreSecrets.some((secret) => text.includes(secret));
  return !holdsSecret && createRedactor({ secrets }).text(text) === text;
}

/** Names are what trials are merged and counted by, so no echo ever changes them. */
function mapNames(summary: TrialSummary, map: TextMap, scoring: Scoring): TrialSummary {
  const { agent, error, calls } = summary;
  const keys = <T>(table: Record<string, T>, rename: (key: string) => string): Record<string, T> =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [rename(key), value]));
  // A plan is public, and its records must match it.
  const isPlanned = summary.planId !== null;
  return {
    ...summary,
    id: isPlanned ? summary.id : map(summary.id, "id"),
    task: isPlanned ? summary.task : map(summary.task, "task"),
    rewards: keys(summary.rewards, (key) => (isDeclared(key, scoring) ? key : map(key, "rewards"))),
    error: error && { ...error, type: map(error.type, "error.type") },
    agent: {
      name: map(agent.name, "agent"),
      version: agent.version && map(agent.version, "agent"),
      model: agent.model && map(agent.model, "agent"),
    },
    calls: calls && { ...calls, byTool: keys(calls.byTool, (name) => map(name, "calls")) },
    offeredTools: keys(summary.offeredTools, (name) => map(name, "offeredTools")),
    hiddenTools: summary.hiddenTools.map((name) => map(name, "offeredTools")),
  };
}

function isDeclared(reward: string, { primaryScore, columns, checks }: Scoring): boolean {
  const names = (one: object): boolean => "reward" in one && one.reward === reward;
  const isNamed = Object.hasOwn(SCORES, reward) || reward === primaryScore;
  return isNamed || columns.some(names) || checks.some(names);
}

function mapTexts(
  record: TrialRecord,
  pass: Pass,
  { privatePaths = [] }: RecordOptions,
): TrialRecord {
  const { map } = pass;
  const { error, pageTools, detail } = record;
  const { video, lastPicture } = detail;
  return {
    ...record,
    error: error && { ...error, message: map(error.message, "error.message") },
    checks: record.checks.map(({ check, ok, wanted, saw, threw }) => ({
      check: map(check, CHECKS),
      ok,
      wanted: map(wanted, CHECKS),
      saw: map(saw, CHECKS),
      ...(threw && { threw }),
    })),
    pageTools: pageTools && {
      ...pageTools,
      unobserved: pageTools.unobserved && map(pageTools.unobserved, "pageTools"),
    },
    detail: {
      notes: mapNotes(detail.notes, pass),
      goal: detail.goal && map(detail.goal, "detail.goal"),
      facts: detail.facts.map((fact) => map(fact, "detail.facts")),
      phases: detail.phases,
      calls: detail.calls.map((step, at) =>
        mapStep(step, `detail.calls[${at}]`, pass, privatePaths),
      ),
      answer: detail.answer && map(detail.answer, "detail.answer"),
      ...(lastPicture && { lastPicture }),
      ...(video && {
        video: {
          url: video.url && map(video.url, VIDEO),
          problem: video.problem && map(video.problem, VIDEO),
        },
      }),
      serverLogs: detail.serverLogs.map(({ server, stderr }) => ({
        server: map(server, STDERR),
        stderr: map(stderr, STDERR),
      })),
    },
  };
}

function mapNotes(notes: TrialDetail["notes"], pass: Pass): TrialDetail["notes"] {
  return Object.fromEntries(
    Object.entries(notes).map(([name, note]) => [
      name,
      redactJson(note, pass, `detail.notes.${name}`, false),
    ]),
  );
}

function mapStep(step: Step, field: string, pass: Pass, privatePaths: readonly string[]): Step {
  const { map } = pass;
  const input = (json: unknown, name: string): string => {
    const redacted = redactJson(json, pass, `${field}.${name}`, true);
    return truncated(withoutPictures(JSON.stringify(redacted)), field);
  };
  const output = (text: string, name: string, cause: string): string => {
    const mapped = map(text, `${field}.${name}`);
    return namesPrivateFile(cause, privatePaths) ? PRIVATE_OUTPUT : mapped;
  };
  if (step.kind === "turn") {
    const { source, message, observation } = step;
    const actions = parseJson(message);
    return {
      ...step,
      source: map(source, `${field}.source`),
      // An agent that acts by structured output writes what it types there, as others do in arguments.
      message: isTable(actions) ? input(actions, "message") : map(message, `${field}.message`),
      // An agent without tool calls writes its commands in the message.
      ...(observation && { observation: output(observation, "observation", message) }),
    };
  }
  return {
    ...step,
    // A model may give arguments that are not JSON. They are kept as a string.
    arguments: input(parseJson(step.arguments) ?? step.arguments, "arguments"),
    server: map(step.server, field),
    tool: map(step.tool, field),
    result: step.result && output(step.result, "result", step.arguments),
  };
}

function namesPrivateFile(input: string, paths: readonly string[]): boolean {
  const exempt = paths.filter((path) => path.startsWith("!"));
  const rest = exempt.reduce((text, path) => text.replaceAll(path.slice(1), ""), input);
  // Without its slash, a folder is also found in `cd folder && cat *`.
  return paths.some((path) => !exempt.includes(path) && rest.includes(path.replace(/\/$/, "")));
}

function limitOf(field: string): number {
  if (field === "error.message" || field === CHECKS) return MAX_ERROR_LENGTH;
  return /\.(?:result|observation|answer)$/.test(field) ? MAX_RESULT_LENGTH : MAX_TEXT_LENGTH;
}

/** Keeps both ends: a command's output and a stack trace say most at the end. */
function truncated(text: string, field: string): string {
  if (field === STDERR && text.length > MAX_STDERR_LENGTH) {
    return `… ${text.slice(-MAX_STDERR_LENGTH).replace(/^[\udc00-\udfff]/, "")}`;
  }
  const limit = limitOf(field);
  if (text.length <= limit) return text;
  const message = field === "error.message" ? withoutStack(text) : text;
  if (message !== text) return truncated(message, field);
  const mark = " … [truncated] … ";
  const half = Math.floor((limit - mark.length) / 2);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, "");
  return head + mark + text.slice(-half).replace(/^[\udc00-\udfff]/, "");
}
