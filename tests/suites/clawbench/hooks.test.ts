import { capabilitiesOf } from "../../support/capabilities.js";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import suite from "../../../suites/clawbench/suite.js";
import { clawbenchContext } from "../../support/clawbench.js";
import { JUDGE_KEY, serveJudge } from "../../support/clawbench-judge.js";
import { MAIL, servePurelyMail } from "../../support/purelymail.js";

interface Options {
  fault?: Parameters<typeof servePurelyMail>[0];
  decide?: Parameters<typeof serveJudge>[0];
  env?: Record<string, string>;
}

async function services({ fault, decide = () => true, env }: Options = {}) {
  const [mail, judge] = await Promise.all([servePurelyMail(fault), serveJudge(decide)]);
  onTestFinished(async () => void (await Promise.all([mail.close(), judge.close()])));
  return { mail, judge, context: clawbenchContext({ ...mail.env, ...judge.env, ...env }) };
}

function aTrial(runId = "run-1", shard = "1-1-1", id = "try-1") {
  return { runId, shard, id, arm: "arm", task: "task", attempt: 1 };
}

// Installs the package, which is slow on first use.
beforeAll(async () => void (await suite.tasks(clawbenchContext())));

describe("a trial's mailbox", () => {
  test("is made before it and removed after it, and the task gets only its login", async () => {
    const { mail, context } = await services();
    const setup = await suite.beforeTrial!(aTrial(), context);
    const [[address, password]] = mail.users;
    expect(setup).toEqual({
      env: { CLAWBENCH_EMAIL: address, CLAWBENCH_EMAIL_PASSWORD: password },
    });

    await suite.afterTrial!(aTrial(), context);
    expect(mail.users.size).toBe(0);
    await expect(suite.afterTrial!(aTrial(), context)).resolves.toBeUndefined();
  });

  test("is removed even when the answer to its creation was lost", async () => {
    const { mail, context } = await services({
      fault: (call, proceed) => (call === "createUser" ? proceed() && { status: 502 } : undefined),
    });
    await expect(suite.beforeTrial!(aTrial(), context)).rejects.toThrow("HTTP 502");
    expect(mail.users.size).toBe(1);
    await suite.afterTrial!(aTrial(), context);
    expect(mail.users.size).toBe(0);
  });

  test("is removed at a second try", async () => {
    let failures = 1;
    const { mail, context } = await services({
      fault: (call) => (call === "deleteUser" && failures-- > 0 ? { status: 503 } : undefined),
    });
    await suite.beforeTrial!(aTrial(), context);
    await suite.afterTrial!(aTrial(), context);
    expect(mail.users.size).toBe(0);
  });
});

describe("a sweep", () => {
  test("removes its shard's or its run's mailboxes, and no others", async () => {
    const { mail, context } = await services();
    const make = async (...scope: Parameters<typeof aTrial>) =>
      (await suite.beforeTrial!(aTrial(...scope), context))!.env!.CLAWBENCH_EMAIL;
    await make("run-1", "1-1-1", "a");
    await make("run-1", "1-1-1", "b");
    const sibling = await make("run-1", "1-2-1");
    const others = [
      await make("run-2", "1-1-1"),
      sibling.replace(MAIL.domain, "other.test"),
      sibling.replace("@", "-mine@"),
    ];
    for (const address of others) mail.users.set(address, "password");

    await suite.sweep!({ runId: "run-1", shard: "1-1-1" }, context);
    expect([...mail.users.keys()]).toEqual([sibling, ...others]);
    await suite.sweep!({ runId: "run-1" }, context);
    expect([...mail.users.keys()]).toEqual(others);
  });

  test("goes on past a mailbox that it cannot remove, and says so", async () => {
    let failures = 3;
    const { mail, context } = await services({
      fault: (call) => (call === "deleteUser" && failures-- > 0 ? { status: 503 } : undefined),
    });
    for (const id of ["a", "b"]) await suite.beforeTrial!(aTrial("run-1", "1-1-1", id), context);
    await expect(suite.sweep!({ runId: "run-1" }, context)).rejects.toThrow(
      /1 of 2 mailboxes are left.*bench sweep --run run-1/s,
    );
    expect(mail.users.size).toBe(1);
  });
});

describe("preflight", () => {
  test("creates and deletes a mailbox and makes one judge call, whatever the stray spaces", async () => {
    const env = {
      PURELY_MAIL_DOMAIN: ` ${MAIL.domain}\r\n`,
      CLAWBENCH_JUDGE_API_KEY: `${JUDGE_KEY}\n`,
      CLAWBENCH_JUDGE_MODEL: " ",
    };
    const { mail, judge, context } = await services({ env });
    await suite.preflight!(context);

    const calls = mail.requests.map(({ url }) => url.pathname);
    expect(calls).toEqual(["/api/v0/createUser", "/api/v0/deleteUser"]);
    expect(mail.users.size).toBe(0);
    expect(judge.judged).toMatchObject([{ model: "deepseek-v4-pro", rubric: "lenient" }]);
  });

  test.each<[string, Options, RegExp]>([
    ["a bad mail key", { env: { PURELY_MAIL_API_KEY: "wrong" } }, /invalidToken.*Check PURELY/s],
    ["another's domain", { env: { PURELY_MAIL_DOMAIN: "x.test" } }, /Not your domain/],
    ["no mail key", { env: { PURELY_MAIL_API_KEY: "" } }, /Set PURELY_MAIL_API_KEY/],
    ["a bad judge key", { env: { CLAWBENCH_JUDGE_API_KEY: "wrong" } }, /judge failed.*401/],
    ["a mistyped API", { env: { CLAWBENCH_JUDGE_API_TYPE: "openai" } }, /openai-completions/],
    ["a judge that thinks its tokens away", { decide: () => "" }, /no verdict within 800 tokens/],
  ])("stops the run for %s", async (_what, options, message) => {
    const { mail, context } = await services(options);
    await expect(suite.preflight!(context)).rejects.toThrow(message);
    expect(mail.users.size).toBe(0);
  });

  test("refuses to share a machine", async () => {
    const { context } = await services();
    await expect(
      suite.preflight!({ ...context, capabilities: capabilitiesOf("local") }),
    ).rejects.toThrow("Use --env kernel");
  });
});

test.each<[Record<string, number>, string | undefined]>([
  [{ intercepted: 1, reward_lenient: 1, judge_match_lenient: 1 }, undefined],
  [{ intercepted: 1, reward_lenient: 0, judge_match_lenient: 0 }, undefined],
  [{ intercepted: 0, reward_lenient: 0 }, undefined],
  [{ intercepted: 1, reward_lenient: 0 }, "ungraded"],
  [{ intercepted: 1, reward_lenient: 0, judge_match_strict: 1 }, "ungraded"],
  [{ intercepted: 0, reward_lenient: 0, interceptor_alive: 0 }, "infra"],
  // The request was caught before the interceptor died.
  [{ intercepted: 1, reward_lenient: 0, judge_match_lenient: 0, interceptor_alive: 0 }, undefined],
  // Earlier verifiers.
  [{ intercepted: 1, reward: 0, judge_match: 0 }, undefined],
  [{ intercepted: 1, reward_lenient: 1 }, undefined],
])("rewards %j are overruled as %s", (rewards, status) => {
  expect(suite.classify!({ rewards, notes: {} })?.status).toBe(status);
});
