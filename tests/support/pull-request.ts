/** A tools repository that holds its own catalog, and pull requests against it. */
import { execaSync } from "execa";
import { shopCatalog } from "./toolset-catalog.js";
import { commitFiles, testEnv } from "./scratch.js";
import { REPL_HELPERS, SHOP, toolFile, toolFiles } from "./xwebmcp.js";

export const PRICE_TOOL = `domains/${SHOP}/get_price.js`;

/** The wait, which a harmless change removes, keeps a busy machine from making head look slower. */
const READ_PRICE = `({ price: document.querySelector("#price").textContent })`;
const SLOW = `async () => (await new Promise((done) => setTimeout(done, 1500)), ${READ_PRICE})`;

const priceTool = (execute: string) => ({ [PRICE_TOOL]: toolFile({ name: "get_price", execute }) });

export const CHANGES = {
  harmless: priceTool(`async () => ${READ_PRICE}`),
  throwing: priceTool(`async () => { throw new Error("The price has moved") }`),
  malformed: { [PRICE_TOOL]: "[{ kind: " },
  readme: { "README.md": "# Better tools\n" },
};

/** The agent tries the tool, and reads the page itself when that fails. */
const SCRIPT = `${REPL_HELPERS}
return (await useTool("get_price"))?.output?.price
  ?? (await cell("repl.write(await js(() => document.querySelector('#price').textContent))")).text;`;

/** Benchmark `shop`, arm `tools`. The site `other.test` has a tool and no task. */
export function toolsRepository({
  server = "server",
  url = "http://127.0.0.1:1/",
  files = {},
} = {}) {
  const args = { repository: server, xwebmcp_repository: "https://example.invalid/acme/widgets" };
  const dir = shopCatalog({ tools: { toolset: "xwebmcp", args, script: SCRIPT } }, { url });
  const tools = [
    { name: "get_price", execute: SLOW },
    { name: "find", namespace: "other.test" },
  ];
  commitFiles(dir, { "README.md": "# Tools\n", ...toolFiles(tools), ...files });
  return dir;
}

export function gitIn(dir: string, ...args: string[]) {
  const who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  return execaSync("git", [...who, ...args], { cwd: dir, env: testEnv(), extendEnv: false }).stdout;
}

/** Makes refs/pull/7/merge as GitHub would, and leaves the folder at the base commit. */
export function openPullRequest(dir: string, files: Record<string, string>) {
  const base = gitIn(dir, "rev-parse", "main");
  gitIn(dir, "checkout", "--quiet", "--detach", base);
  const branch = commitFiles(dir, files);
  const merge = gitIn(
    dir,
    "commit-tree",
    `${branch}^{tree}`,
    "-p",
    base,
    "-p",
    branch,
    "-m",
    "Merge",
  );
  gitIn(dir, "update-ref", "refs/pull/7/merge", merge);
  gitIn(dir, "checkout", "--quiet", "main");
  return { base, branch, merge };
}

/** The payload of a `pull_request` event. `from` is the repository that holds the branch. */
export function pullRequestEvent(branch: string, from = "acme/widgets") {
  return {
    action: "synchronize",
    number: 7,
    pull_request: {
      number: 7,
      head: { sha: branch, ref: "change", repo: { full_name: from } },
      base: { ref: "main" },
    },
  };
}

/** The output `scope` of a change that needs no trial. */
export const NOTHING_TO_RUN = JSON.stringify({
  ...{ base: "a".repeat(40), head: "b".repeat(40) },
  ...{ tasks: [], tools: [], uncovered: [], problems: [] },
});
