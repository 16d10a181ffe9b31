import { defineSuite, type Evidence, PreflightError } from "kernel-benchmarks";
import { argsSchema, type Context } from "./args.js";
import { generate, listTasks } from "./generate.js";
import { checkJudge, JUDGE_CREDENTIALS } from "./judge.js";
import {
  checkMail,
  createMailbox,
  deleteMailbox,
  MAIL_CREDENTIALS,
  mailboxOf,
  sweepMailboxes,
} from "./mail.js";

export default defineSuite({
  description: "ClawBench V2: everyday tasks on live sites, with the final request intercepted.",
  args: argsSchema,
  credentials: () => [...MAIL_CREDENTIALS, ...JUDGE_CREDENTIALS],

  primaryScore: "reward_lenient",
  signatureReward: "reward_lenient",
  columns: [
    { title: "Configuration", figure: "configuration" },
    { title: "Lenient", reward: "reward_lenient" },
    { title: "Strict", reward: "reward_strict" },
    { title: "Intercepted", reward: "intercepted" },
    { title: "Infra", figure: "infra" },
    { title: "Retries", figure: "retries" },
    { title: "Ungraded", figure: "ungraded" },
    { title: "Kernel MCP valid", reward: "kernel_mcp_valid" },
    { checks: true },
    { title: "Median calls", figure: "medianCalls" },
    { title: "Median duration", figure: "medianDuration" },
    { title: "Cost", figure: "cost" },
  ],
  notes: ["clawbench-result.json"],
  redaction: "strict",
  privatePaths: ["my-info/", "!my-info/kernel_browser.json"],

  tasks: listTasks,
  generate,
  classify,

  async preflight(context) {
    refuseSharedMachine(context);
    await checkMail(context.env);
    await checkJudge(context);
  },
  async beforeTrial(trial, { env }) {
    const { address, password } = await createMailbox(env, mailboxOf(trial));
    return { env: { CLAWBENCH_EMAIL: address, CLAWBENCH_EMAIL_PASSWORD: password } };
  },
  afterTrial: (trial, { env }) => deleteMailbox(env, mailboxOf(trial)),
  async sweep(scope, { env, log }) {
    const count = await sweepMailboxes(env, scope);
    if (count > 0) log.info(`Deleted ${count} leftover ${count === 1 ? "mailbox" : "mailboxes"}`);
  },
});

/** Reads rewards alone, which is all that a bare job directory is sure to have. */
function classify({
  rewards,
}: Evidence): { status: "infra" | "ungraded"; reason: string } | undefined {
  if (rewards.intercepted !== 1) {
    if (rewards.interceptor_alive !== 0) return undefined;
    const reason = "ClawBench's interceptor died, so no submission could be caught.";
    return { status: "infra", reason };
  }
  // ClawBench scores 0 when the judge fails, and leaves out the verdict.
  const verdict = rewards.judge_match_lenient ?? rewards.judge_match;
  if (verdict !== undefined || (rewards.reward_lenient ?? rewards.reward) === 1) return undefined;
  return {
    status: "ungraded",
    reason: "A request was intercepted, but the judge gave no verdict.",
  };
}

function refuseSharedMachine({ environment, capabilities, env }: Context): void {
  if (capabilities.isolated || env.BENCH_LOCAL_ROOT === "/") return;
  throw new PreflightError(
    `ClawBench cannot run under --env ${environment}: it writes to fixed paths such as /data and wraps ` +
      "the agent's executable, so each trial needs a machine of its own. Use --env kernel or docker.",
  );
}
