/** Task images: named by their content, built on this machine, and shared through a registry. */
import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import pRetry from "p-retry";
import type { Credential } from "../contracts/plugin.js";
import { InputError, messageOf, PreflightError } from "../util/errors.js";
import { withTempDir, writeJson } from "../util/files.js";
import { hashOf, order } from "../util/hash.js";
import type { Env, Host } from "../util/host.js";
import { childEnv, runProgram } from "../util/process.js";

const REPOSITORY = /^[a-z0-9][a-z0-9.-]*(:\d+)?(\/[a-z0-9][a-z0-9._-]*)+$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1)[:/]/;
/** That of Kernel's VMs, and so of every image in a registry. */
const PLATFORM = "linux/amd64";
const BUILD_SECONDS = 3600;
/** Lets `docker image prune` pick ours. */
const LABEL = "kernel-benchmarks";

/** How the Docker client finds its engine and its logins. */
export const DOCKER_VARIABLES = [
  ...["HOST", "CONTEXT", "CONFIG", "CERT_PATH", "TLS_VERIFY"].map((name) => `DOCKER_${name}`),
  "DBUS_SESSION_BUS_ADDRESS",
  "SSH_AUTH_SOCK",
  "XDG_RUNTIME_DIR",
];

export const REGISTRY_LOGIN: Credential = {
  name: "BENCH_REGISTRY_AUTH",
  purpose: "a private image registry",
  optional: true,
};

export function dockerEnv(env: Env): Record<string, string> {
  return childEnv(env, DOCKER_VARIABLES);
}

/** `host`, or a Docker network for containers to join. Null for Docker's own choice. */
export function networkOf(env: Env): string | null {
  return env.BENCH_DOCKER_NETWORK?.trim() || null;
}

export function checkRegistry(env: Env, registry: string): void {
  checkRepository(registry);
  loginOf(env);
}

function checkRepository(registry: string): void {
  if (!REPOSITORY.test(registry)) {
    throw new InputError(
      `--registry cannot be "${registry}". Name a repository in lower case, with no scheme or ` +
        "tag, such as ghcr.io/acme/bench-tasks.",
    );
  }
}

function loginOf(env: Env): string | undefined {
  const login = env.BENCH_REGISTRY_AUTH?.trim();
  if (login && !login.includes(":")) {
    throw new InputError("BENCH_REGISTRY_AUTH has no colon. Set it to USER:PASSWORD.");
  }
  return login;
}

/** Tasks that differ only in their instruction, tests or browser settings share an image. */
export function imageName(registry: string, taskDir: string): string {
  checkRepository(registry);
  return `${registry}:${contentTag(join(taskDir, "environment"))}`;
}

/** A hash of a build context. */
export function contentTag(context: string): string {
  const files = readdirSync(context, { recursive: true, encoding: "utf8" })
    .filter((name) => name !== "kernel-config.json")
    .sort(order)
    .map((name) => [name, fingerprint(join(context, name))]);
  return hashOf(files, 24);
}

function fingerprint(path: string): string[] {
  const stats = lstatSync(path);
  if (stats.isDirectory()) return ["folder"];
  if (stats.isSymbolicLink()) return ["link", readlinkSync(path)];
  const digest = createHash("sha256").update(readFileSync(path)).digest("hex");
  return [stats.mode & 0o100 ? "program" : "file", digest];
}

export async function buildImage(
  host: Host,
  image: string,
  context: string,
  { platform, signal }: { platform?: string; signal?: AbortSignal },
): Promise<void> {
  const flags = [
    `--tag=${image}`,
    `--label=${LABEL}`,
    "--force-rm",
    ...(platform ? [`--platform=${platform}`] : []),
    ...(networkOf(host.env) === "host" ? ["--network=host"] : []),
  ];
  const options = { env: dockerEnv(host.env), cwd: context, timeoutSeconds: BUILD_SECONDS, signal };
  // BuildKit ends with an excerpt of the Dockerfile, and the cause comes before that.
  const build = (): Promise<string> =>
    runProgram("docker", ["build", ...flags, "."], { ...options, quotedLines: 100 });
  try {
    // A download may fail once, and the layers before it are kept.
    await pRetry(build, { retries: 1, signal });
  } catch (error) {
    throw new PreflightError(causeOfFailure(messageOf(error)));
  }
}

/** A report keeps only the start of a message, and BuildKit starts with what went well. */
function causeOfFailure(output: string): string {
  const refusal = /.*(toomanyrequests|429 Too Many Requests).*/i.exec(output)?.[0];
  if (refusal) {
    return (
      "A registry allows no more pulls for now: run `docker login`, or pass a mirror as " +
      `--base-image. Docker said: ${refusal}`
    );
  }
  const [, step = "", said = ""] = /^------\n > \[.*?\] (.*):\n([^]*?)^------$/m.exec(output) ?? [];
  if (!said) return /^ERROR: .*/m.exec(output)?.[0] ?? output;
  const lines = said.replace(/^(#\d+ )?\d+\.\d+ /gm, "").trim();
  return `The step "${step.length > 80 ? `${step.slice(0, 79)}…` : step}" ended with:\n${lines}`;
}

/** Builds and pushes each distinct image that the registry lacks. Needs Docker on this machine. */
export async function pushImages(host: Host, registry: string, taskDirs: string[]): Promise<void> {
  const images = new Map(taskDirs.map((dir) => [imageName(registry, dir), dir]));
  await signedIn(host.env, registry, async (env) => {
    for (const [image, taskDir] of images) {
      if (await isPushed(image, env)) {
        host.log.info(`Image ${image} is already in the registry`);
        continue;
      }
      host.log.info(`Building and pushing ${image}`);
      await buildImage(host, image, join(taskDir, "environment"), { platform: PLATFORM });
      await transfer("push", image, env);
    }
  });
}

export function pullImage(host: Host, image: string, signal: AbortSignal): Promise<void> {
  return signedIn(host.env, image, (env) => transfer("pull", image, env, signal));
}

/** Gives `work` Docker's variables, with BENCH_REGISTRY_AUTH as its login. The user's config is left alone. */
async function signedIn(
  hostEnv: Env,
  registry: string,
  work: (env: Record<string, string>) => Promise<void>,
): Promise<void> {
  const [env, login] = [dockerEnv(hostEnv), loginOf(hostEnv)];
  if (!login) return work(env);
  // Another config folder has none of the user's contexts, so the engine is named outright.
  const inspect = ["context", "inspect", "--format={{.Endpoints.docker.Host}}"];
  const engine = await runProgram("docker", inspect, { env });
  const { DOCKER_CONTEXT, ...rest } = env;
  const server = isOnDockerHub(registry) ? "https://index.docker.io/v1/" : registry.split("/")[0]!;
  const auth = Buffer.from(login).toString("base64");
  await withTempDir("docker", (dir) => {
    writeJson(join(dir, "config.json"), { auths: { [server]: { auth } } });
    return work({ ...rest, DOCKER_HOST: engine, DOCKER_CONFIG: dir });
  });
}

export function isOnDockerHub(image: string): boolean {
  const [first = "", ...rest] = image.split("/");
  return rest.length === 0 || first === "docker.io" || !/[.:]|^localhost$/.test(first);
}

function isPushed(image: string, env: Record<string, string>): Promise<boolean> {
  const plainHttp = LOOPBACK.test(image) ? ["--insecure"] : [];
  return runProgram("docker", ["manifest", "inspect", ...plainHttp, image], { env }).then(
    () => true,
    () => false,
  );
}

async function transfer(
  way: "push" | "pull",
  image: string,
  env: Record<string, string>,
  signal?: AbortSignal,
): Promise<void> {
  const options = { env, timeoutSeconds: BUILD_SECONDS, signal };
  const flags = way === "pull" ? ["--quiet", `--platform=${PLATFORM}`] : ["--quiet"];
  try {
    await pRetry(() => runProgram("docker", [way, ...flags, image], options), {
      retries: 2,
      signal,
    });
  } catch (error) {
    throw new PreflightError(
      `${messageOf(error)}\nIf the registry needs a login, set BENCH_REGISTRY_AUTH to USER:PASSWORD.`,
    );
  }
}
