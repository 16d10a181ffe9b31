/** Git with the job's token. It goes by environment, so it is on no command line and in no file. */
import { setSecret } from "@actions/core";
import type { Host } from "../../util/host.js";
import { childEnv, runProgram } from "../../util/process.js";
import { serverUrl } from "./urls.js";

const BOT = [
  ["user.name", "github-actions[bot]"],
  ["user.email", "41898282+github-actions[bot]@users.noreply.github.com"],
] as const;

/** What git needs of the Action. */
export interface GitStep {
  host: Host;
  required(name: "github-token"): string;
}

type Git = (...args: string[]) => Promise<string>;

/** Only this GitHub server is sent the token. */
export function gitWithToken(action: GitStep, cwd: string, timeoutSeconds: number): Git {
  const server = serverUrl(action.host.env);
  const login = Buffer.from(`x-access-token:${action.required("github-token")}`).toString("base64");
  setSecret(login);
  const config = [
    ...BOT,
    // The empty value drops a login that the checkout left, as GitHub refuses two.
    [`http.${server}/.extraheader`, ""],
    [`http.${server}/.extraheader`, `Authorization: Basic ${login}`],
    [`url.${server}/.insteadOf`, `git@${new URL(server).hostname}:`],
  ] as const;
  const env = {
    ...childEnv(action.host.env),
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
  };
  return (...args) => runProgram("git", args, { env, cwd, timeoutSeconds });
}
