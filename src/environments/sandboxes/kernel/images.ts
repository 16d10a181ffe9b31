/** Task images in a registry: built once per run, pulled by each trial. */
import { createHash } from "node:crypto";
import { lstatSync, mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pRetry from "p-retry";
import { InputError, messageOf, PreflightError } from "../../../util/errors.js";
import { writeJson } from "../../../util/files.js";
import { hashOf, order } from "../../../util/hash.js";
import type { Env, Host } from "../../../util/host.js";
import { childEnv, runProgram } from "../../../util/process.js";

const REPOSITORY = /^[a-z0-9][a-z0-9.-]*(:\d+)?(\/[a-z0-9][a-z0-9._-]*)+$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1)[:/]/;
const DOCKER_VARIABLES = ["HOST", "CONTEXT", "CONFIG", "CERT_PATH", "TLS_VERIFY"].map(
  (name) => `DOCKER_${name}`,
);
const BUILD_SECONDS = 3600;

/** Tasks that differ only in their instruction, tests or browser settings share an image. */
export function imageName(registry: string, taskDir: string): string {
  if (!REPOSITORY.test(registry)) {
    throw new InputError(
      `--registry cannot be "${registry}". Name a repository in lower case, with no scheme or ` +
        "tag, such as ghcr.io/acme/bench-tasks.",
    );
  }
  const context = join(taskDir, "environment");
  const files = readdirSync(context, { recursive: true, encoding: "utf8" })
    .filter((name) => name !== "kernel-config.json")
    .sort(order)
    .map((name) => [name, fingerprint(join(context, name))]);
  return `${registry}:${hashOf(files, 24)}`;
}

function fingerprint(path: string): string[] {
  const stats = lstatSync(path);
  if (stats.isDirectory()) return ["folder"];
  if (stats.isSymbolicLink()) return ["link", readlinkSync(path)];
  const digest = createHash("sha256").update(readFileSync(path)).digest("hex");
  return [stats.mode & 0o100 ? "program" : "file", digest];
}

/** Builds and pushes each distinct image that the registry lacks. Needs Docker on this machine. */
export async function pushImages(host: Host, registry: string, taskDirs: string[]): Promise<void> {
  const images = new Map(taskDirs.map((dir) => [imageName(registry, dir), dir]));
  const env = childEnv(host.env, DOCKER_VARIABLES);
  const configDir = mkdtempSync(join(tmpdir(), "bench-docker-"));
  try {
    const signedIn = await withLogin(host.env, registry, env, configDir);
    for (const [image, taskDir] of images) {
      if (await isPushed(image, signedIn)) {
        host.log.info(`Image ${image} is already in the registry`);
        continue;
      }
      host.log.info(`Building and pushing ${image}`);
      const build = ["build", "--platform=linux/amd64", `--tag=${image}`];
      const cwd = join(taskDir, "environment");
      await runProgram("docker", [...build, "."], { env, cwd, timeoutSeconds: BUILD_SECONDS });
      await push(image, signedIn);
    }
  } finally {
    rmSync(configDir, { recursive: true, force: true });
  }
}

/** Docker's variables with BENCH_REGISTRY_AUTH as its login. The user's own config is not changed. */
async function withLogin(
  hostEnv: Env,
  registry: string,
  env: Record<string, string>,
  configDir: string,
): Promise<Record<string, string>> {
  const login = hostEnv.BENCH_REGISTRY_AUTH?.trim();
  if (!login) return env;
  if (!login.includes(":")) {
    throw new InputError("BENCH_REGISTRY_AUTH has no colon. Set it to USER:PASSWORD.");
  }
  const auth = Buffer.from(login).toString("base64");
  writeJson(join(configDir, "config.json"), { auths: { [loginServer(registry)]: { auth } } });
  // Another config folder has none of the user's contexts, so the engine is named outright.
  const inspect = ["context", "inspect", "--format={{.Endpoints.docker.Host}}"];
  const engine = await runProgram("docker", inspect, { env });
  const { DOCKER_CONTEXT, ...rest } = env;
  return { ...rest, DOCKER_HOST: engine, DOCKER_CONFIG: configDir };
}

/** The name under which Docker looks for a repository's login. */
function loginServer(registry: string): string {
  const [first = ""] = registry.split("/");
  const isHub = first === "docker.io" || !/[.:]|^localhost$/.test(first);
  return isHub ? "https://index.docker.io/v1/" : first;
}

function isPushed(image: string, env: Record<string, string>): Promise<boolean> {
  const plainHttp = LOOPBACK.test(image) ? ["--insecure"] : [];
  return runProgram("docker", ["manifest", "inspect", ...plainHttp, image], { env }).then(
    () => true,
    () => false,
  );
}

async function push(image: string, env: Record<string, string>): Promise<void> {
  const options = { env, timeoutSeconds: BUILD_SECONDS };
  try {
    await pRetry(() => runProgram("docker", ["push", "--quiet", image], options), { retries: 2 });
  } catch (error) {
    throw new PreflightError(
      `${messageOf(error)}\nIf the registry needs a login, set BENCH_REGISTRY_AUTH to USER:PASSWORD.`,
    );
  }
}
