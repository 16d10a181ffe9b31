/** Disposable PurelyMail mailboxes. All of this runs on the host. */
import { randomBytes } from "node:crypto";
import { type Credential, type Env, hashOf, PreflightError, retry, z } from "kernel-benchmarks";
import type { SweepScope, TrialInfo } from "kernel-benchmarks";

export const MAIL_CREDENTIALS: Credential[] = [
  { name: "PURELY_MAIL_API_KEY", purpose: "each trial's disposable mailbox" },
  { name: "PURELY_MAIL_DOMAIN", purpose: "the mailboxes' addresses" },
  { name: "PURELY_MAIL_BASE_URL", purpose: "another address for PurelyMail", optional: true },
];

const BASE_URL = "https://purelymail.com/api/v0";
const TIMEOUT_MS = 30_000;

const replySchema = z.object({
  type: z.string(),
  code: z.unknown().optional(),
  message: z.unknown().optional(),
  result: z.unknown().optional(),
});

/**
 * A name starts with a hash of its run, then one of its shard, so that a sweep on any machine can
 * tell whose a mailbox is.
 */
function prefixOf({ runId, shard }: SweepScope): string {
  return `cb${hashOf(runId, 8)}${shard === undefined ? "" : hashOf(shard, 6)}`;
}

export function mailboxOf(trial: Pick<TrialInfo, "runId" | "shard" | "id">): string {
  return prefixOf(trial) + hashOf(trial.id, 8);
}

/** Never retried: the first try may have gone through. */
export async function createMailbox(
  env: Env,
  name: string,
): Promise<{ address: string; password: string }> {
  // The fixed part meets the rules of sites where the agent signs up with this password.
  const password = `Cb7-${randomBytes(9).toString("hex")}`;
  await call(env, "createUser", {
    userName: name,
    domainName: domain(env),
    password,
    enablePasswordReset: false,
    sendWelcomeEmail: false,
  });
  return { address: `${name}@${domain(env)}`, password };
}

/** A mailbox that is not there counts as deleted. */
export function deleteMailbox(env: Env, name: string): Promise<void> {
  return retry(async () => {
    try {
      await call(env, "deleteUser", { userName: `${name}@${domain(env)}` });
    } catch (error) {
      if ((await listMailboxes(env)).includes(name)) throw error;
    }
  });
}

/** Deletes the mailboxes of a run or shard, and no others. Returns how many. */
export async function sweepMailboxes(env: Env, scope: SweepScope): Promise<number> {
  const names = (await retry(() => listMailboxes(env))).filter(
    (name) => /^cb[0-9a-f]{22}$/.test(name) && name.startsWith(prefixOf(scope)),
  );
  const failures: unknown[] = [];
  for (const name of names) await deleteMailbox(env, name).catch((error) => failures.push(error));
  if (failures.length === 0) return names.length;
  throw new PreflightError(
    `${failures.length} of ${names.length} mailboxes are left. ${(failures[0] as Error).message}\n` +
      `Try again with: bench sweep --run ${scope.runId}`,
  );
}

export async function checkMail(env: Env): Promise<void> {
  const name = `cbcheck${randomBytes(6).toString("hex")}`;
  try {
    await createMailbox(env, name);
  } catch (error) {
    // The answer may have been lost on its way back. Either way, the first error is the one to show.
    await call(env, "deleteUser", { userName: `${name}@${domain(env)}` }).catch(() => undefined);
    throw new PreflightError(
      `${(error as Error).message}\nCheck PURELY_MAIL_API_KEY and PURELY_MAIL_DOMAIN.`,
    );
  }
  await deleteMailbox(env, name);
}

async function listMailboxes(env: Env): Promise<string[]> {
  const list = z.object({ users: z.array(z.string()) }).safeParse(await call(env, "listUser", {}));
  if (!list.success) throw new PreflightError("PurelyMail listUser failed: no list of users.");
  const suffix = `@${domain(env)}`;
  return list.data.users
    .filter((address) => address.toLowerCase().endsWith(suffix))
    .map((address) => address.slice(0, -suffix.length));
}

async function call(env: Env, operation: string, body: object): Promise<unknown> {
  const key = required(env, "PURELY_MAIL_API_KEY");
  const base = env.PURELY_MAIL_BASE_URL?.trim().replace(/\/+$/, "") || BASE_URL;
  const failure = (why: string): Error =>
    new PreflightError(`PurelyMail ${operation} failed: ${why.replaceAll(key, "[key]")}`);
  const response = await fetch(`${base}/${operation}`, {
    method: "POST",
    headers: { "Purelymail-Api-Token": key, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw failure(error.cause instanceof Error ? error.cause.message : error.message);
  });
  const reply = replySchema.safeParse(await response.json().catch(() => undefined)).data;
  // A failure can come with HTTP 200.
  if (reply?.type === "error") throw failure(`${String(reply.message)} (${String(reply.code)})`);
  if (!response.ok) throw failure(`HTTP ${response.status}`);
  if (reply?.type !== "success") throw failure("its answer is not PurelyMail's JSON");
  return reply.result;
}

function domain(env: Env): string {
  return required(env, "PURELY_MAIL_DOMAIN").toLowerCase();
}

function required(env: Env, name: string): string {
  const value = env[name]?.trim();
  if (!value) throw new PreflightError(`Set ${name}: needed for ClawBench's mailboxes.`);
  return value;
}
