/**
 * Follows a page of the manual word for word, from an empty folder, with the package installed from
 * a git URL. A script stands in for the paid agent, and so the `local` sandbox for Docker, which
 * tests/containers covers.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse, stringify } from "smol-toml";
import { expect } from "vitest";
import { stagedPackage } from "./act/package.js";
import { tool } from "./act/tools.js";
import { stepsOf, type Step } from "./manual.js";
import { commitFiles, REPO, scratch, testEnv, writeFiles } from "./scratch.js";

/** Opens the page that a task of `bench init` is about, and hands in what the server shows of it. */
const SCRIPT = `
const [home] = /http:\\S+/.exec((await call("browser", "browser_snapshot", {})).text) ?? [];
const query = task === "copies-in-stock" ? "?title=The+Salt+Garden" : "?category=Travel";
await call("browser", "browser_navigate", { url: home + query });
const { text } = await call("browser", "browser_snapshot", {});
await call("bench", "finalize", { outcome: "success", evidence: text, reasoning: "Read." });`;

/** The reader's own MCP server. `shown` is an expression for what it makes of the page's `text`. */
export const ownServer = (shown = "text") => ({
  "server/server.js": `const load = (name) => require(${JSON.stringify(`${REPO}/node_modules/`)} + name);
const server = new (load("@modelcontextprotocol/sdk/dist/cjs/server/mcp.js").McpServer)({ name: "own", version: "1" });
const browser = load("playwright-core").chromium.connectOverCDP(process.env.BROWSER_ENDPOINT ?? process.env.CDP_URL);
const page = async () => (await browser).contexts()[0].pages()[0];
const reply = (text) => ({ content: [{ type: "text", text }] });
server.registerTool("browser_navigate", { inputSchema: { url: load("zod").string() } }, async ({ url }) => {
  await (await page()).goto(url);
  return reply("Opened.");
});
server.registerTool("browser_snapshot", {}, async () => {
  const text = await (await page()).innerText("main");
  return reply((await page()).url() + "\\n" + ${shown});
});
server.connect(new (load("@modelcontextprotocol/sdk/dist/cjs/server/stdio.js").StdioServerTransport)());
process.stdin.on("end", process.exit);`,
});

function editToml(dir: string, edit: (table) => object | false) {
  for (const name of existsSync(dir) ? readdirSync(dir) : []) {
    const edited = edit(parse(readFileSync(join(dir, name), "utf8")));
    if (edited) writeFileSync(join(dir, name), stringify(edited));
  }
}

function standIn(cwd: string) {
  editToml(
    join(cwd, "arms"),
    ({ agent, agent_version, ...arm }) =>
      agent === "codex" && { ...arm, agent: "scripted", agent_kwargs: { script: SCRIPT } },
  );
  editToml(join(cwd, "benchmarks"), (file) => file.env === "docker" && { ...file, env: "local" });
}

/** actionlint knows the inputs and secrets of a called workflow only when it lies beside the caller. */
async function lintWorkflow(text: string, env) {
  const cwd = scratch();
  const called = ["_run.yml", "_gate.yml"].map((name) => `.github/workflows/${name}`);
  commitFiles(cwd, {
    ...Object.fromEntries(called.map((path) => [path, readFileSync(join(REPO, path), "utf8")])),
    ".github/workflows/shown.yml": text.replace(/kernel\/benchmarks(\S+)@v1/, ".$1"),
  });
  const options = { cwd, env, extendEnv: false, reject: false };
  const linted = await execa(await tool("actionlint"), [".github/workflows/shown.yml"], options);
  expect(linted.exitCode, linted.stdout).toBe(0);
}

/** A guide cannot quote the good half of a bad message. "…" stands for a value that varies. */
function wholeLines(quote: string) {
  const escaped = quote.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", '[^"\\n]*');
  return new RegExp(`^ *${escaped.replaceAll("\n", "\\n *")}$`, "m");
}

let released: string | undefined;

function packageUrl() {
  if (!released) commitFiles((released = stagedPackage()), {});
  return `git+file://${released}`;
}

interface Plan {
  /** By a part of a command: what the reader does before it, such as editing their server. */
  before?: Record<string, () => void>;
  /** By a part of a command: its exit code and what it says, where it does not succeed. */
  ends?: Record<string, [code: number, says: RegExp]>;
}

export function reader(variables: Record<string, string> = {}) {
  const cwd = scratch();
  const env = testEnv(variables);
  const printed = new Map<string, string>();
  const matching = <T>(table: Record<string, T> = {}, command: string) =>
    Object.entries(table).find(([part]) => command.includes(part))?.[1];

  async function run(shown: string, [code, says]: [number, RegExp?] = [0]) {
    standIn(cwd);
    const command = shown.replace("github:kernel/benchmarks#v1", packageUrl);
    const options = { cwd, env, extendEnv: false, reject: false, all: true, input: "" };
    const { exitCode, all } = await execa("bash", ["-c", command], options);
    expect(exitCode, `${shown}\n${all}`).toBe(code);
    if (says) expect(all).toMatch(says);
    printed.set(shown, all);
    return all;
  }

  async function take(steps: Step[], { before, ends }: Plan = {}) {
    let last = "";
    for (const { file, command, output } of steps) {
      if (file) writeFiles(cwd, Object.fromEntries([file]));
      if (file?.[0].startsWith(".github/")) await lintWorkflow(file[1], env);
      if (output) expect(last).toMatch(wholeLines(output));
      if (!command) continue;
      matching(before, command)?.();
      last = await run(command, matching(ends, command));
    }
  }

  return {
    cwd,
    run,
    follow: (page: string, plan?: Plan) => take(stepsOf(page), plan),
    /** What the command that holds `part` printed. */
    saw: (part: string) => [...printed].find(([command]) => command.includes(part))?.[1],
    /** The first guide, as far as "Add your server", where others begin. */
    async startProject(server: Record<string, string>) {
      const steps = stepsOf("docs/guides/mcp-servers.md");
      await take(steps.slice(0, steps.findIndex(({ file }) => file) + 1));
      writeFiles(cwd, server);
      standIn(cwd);
    },
  };
}
