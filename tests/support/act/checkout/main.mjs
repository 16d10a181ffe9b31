import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
const source = JSON.parse(process.env.BENCH_TEST_REPOSITORIES)[input("repository")];
// GitHub does not admit that a private repository exists.
const needed = JSON.parse(process.env.BENCH_TEST_TOKENS ?? "{}")[input("repository")];
if (!source || (needed && needed !== input("token")))
  throw new Error(`Repository not found: ${input("repository")}`);
const cwd = input("path");
mkdirSync(cwd, { recursive: true });

if (existsSync(`${source}/.git`)) {
  const git = (...args) => execFileSync("git", args, { cwd, stdio: "inherit" });
  const isCaller = input("repository") === process.env.GITHUB_REPOSITORY;
  const ref = input("ref") || (isCaller ? process.env.GITHUB_SHA : "HEAD");
  const depth = input("fetch-depth") === "0" ? [] : [`--depth=${input("fetch-depth")}`];
  git("init", "--quiet", "--initial-branch=main");
  // With a stand-in for the server, later fetches need a token, as they do of a private repository.
  const server = process.env.GITHUB_SERVER_URL;
  git(
    "remote",
    "add",
    "origin",
    server.includes("localhost") ? `${server}/${input("repository")}` : source,
  );
  git("fetch", "--quiet", "--no-tags", ...depth, source, ref);
  git("checkout", "--quiet", "FETCH_HEAD");
} else {
  cpSync(source, cwd, { recursive: true });
}
