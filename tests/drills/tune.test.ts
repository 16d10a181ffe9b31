/** `bench tune` on a real MCP server with a planted fault, with real Harbor and Chromium. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveViewer } from "../../src/operations/view/index.js";
import { loadRun } from "../../src/records/store.js";
import { readTune, roundFolder, tuneFolders } from "../../src/records/tunes.js";
import { bench } from "../support/cli.js";
import { stepsOf } from "../support/manual.js";
import { linesIn } from "../support/project.js";
import { gitIn } from "../support/pull-request.js";
import { openUrl } from "../support/report-page.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";
import { tunedShop } from "../support/tuned-shop.js";
import { unpacked } from "../support/unpack.js";

const KEY = "dummy-proposer-key-0123456789";

function tuner(cwd: string, proposals: string[]) {
  const notes = scratch();
  const env = { SEEN: join(notes, "seen"), PROPOSER_API_KEY: KEY };
  const command = [
    ...["tune", "shop", "--arm=shop", `--propose=node propose.cjs ${proposals.join(" ")}`],
    ...[`--candidates=${proposals.length}`, "--attempts=2", "--retries=0"],
  ];
  return {
    tune: (...flags: string[]) => bench([...command, ...flags], { cwd, env }),
    seen: () => linesIn(notes, "seen").map((line) => JSON.parse(line)),
  };
}

const quotedInGuide = (start: string) =>
  stepsOf("docs/guides/tune.md").find(({ output }) => output?.startsWith(start))!.output!;

test("a proposer that reads the digest finds the fix, across a kill and beside bad candidates", async () => {
  const cwd = tunedShop();
  writeFiles(cwd, { "NOTES.md": "Not committed yet.\n" });
  const proposals = ["memorize", "fix", "mangle", "crash", "idle", "misspell", "fix"];
  const { tune, seen } = tuner(cwd, proposals);
  const gradedOnTrain = () => {
    const [dir] = tuneFolders(cwd);
    const { trials } = loadRun(roundFolder(dir!, readTune(dir!).rounds[1]!));
    return trials.flatMap(({ status, record }) => (status === "graded" ? record!.id : []));
  };
  const killed = tune();
  await Promise.race([
    vi.waitFor(() => expect(gradedOnTrain()).not.toEqual([]), { timeout: 240_000, interval: 200 }),
    killed.then(({ stderr, signal }) => expect(signal, stderr).toBe("SIGKILL")),
  ]);
  killed.kill("SIGKILL");
  await killed;
  const kept = gradedOnTrain();

  const { exitCode, stdout, stderr } = await tune();
  expect(stderr).toContain("Resuming the search");
  expect(stdout, stderr).toContain(quotedInGuide("Improved"));
  expect(stdout).toMatch(/candidate-1 +2\/2, \S+ s +0\/4.*Dropped on validation; flagged/);
  expect(stdout).toContain("candidate-1 quotes the answer of 2 train tasks: kettle, lamp.");
  expect(stdout).toMatch(/candidate-4: The command ended with exit code 1.*No model today/);
  expect(exitCode).toBe(0);
  expect(gradedOnTrain()).toEqual(expect.arrayContaining(kept));

  const result = JSON.parse((await bench(["tune", "--resume=latest", "--json"], { cwd })).stdout);
  expect(result).toMatchObject({ verdict: "improved", trials: 28, test: { gain: "success" } });
  expect(result.candidates.map(({ fate }) => fate)).toEqual([
    ...["dropped_on_validation", "tested", "did_not_start", "proposer_failed"],
    ...["unchanged", "invalid", "duplicate"],
  ]);
  expect(result.candidates[1].quotes).toEqual([]);

  expect(seen()).toHaveLength(proposals.length);
  const [{ digest, files }] = seen();
  expect(digest).toMatch(/2× .*get_price.*toLowercase is not a function/);
  expect(digest).not.toMatch(/chair|\brug\b|clock|vase|stool/);
  expect(files).toContain("NOTES.md");
  expect(files.filter((path) => /^(\.git$|tasks\/|runs|jobs)/.test(path))).toEqual([]);

  const [dir] = tuneFolders(cwd);
  const stored = readdirSync(dir!).map((name) => readFileSync(join(dir!, name), "utf8"));
  const page = unpacked(readFileSync(join(dir!, "report.html"), "utf8"));
  expect(page).toContain("name.toLowerCase()");
  expect([stdout, stderr, page, ...stored].join()).not.toContain(KEY);
  expect(gitIn(cwd, "status", "--porcelain")).toBe("?? NOTES.md");
  expect(gitIn(cwd, "rev-list", "--all", "--count")).toBe("1");
  gitIn(cwd, "apply", result.patch);
  expect(gitIn(cwd, "diff", "--numstat")).toBe("1\t1\tserver/server.cjs");
});

test("a proposer that only memorizes is not shown to help, within a cap that spares the test", async () => {
  const cwd = tunedShop();
  const { tune, seen } = tuner(cwd, ["memorize"]);
  const short = await tune("--max-cost=5", "--json");
  expect(short.stderr).toContain("The test needs about $7.50 for 2 attempts");
  expect(JSON.parse(short.stdout)).toMatchObject({ complete: false, patch: null, trials: 2 });
  expect([short.exitCode, seen()]).toEqual([3, []]);

  const { exitCode, stdout, stderr } = await tune("--max-cost=9.5", "--concurrency=1");
  expect(stdout, stderr).toContain(quotedInGuide("Not shown"));
  expect(stdout).toMatch(/candidate-1 +1\/1, \S+ s +– +0\/6.*flagged/);
  expect(stdout).toMatch(/15 trials cost \$7.50[^]*1 round ended early/);
  expect(stdout).not.toContain("git apply");
  expect(exitCode).toBe(0);
});

test("a lone candidate that does not build uses no test task, and the viewer says why", async () => {
  const cwd = tunedShop();
  const result = JSON.parse((await tuner(cwd, ["mangle"]).tune("--json")).stdout);
  expect(result).toMatchObject({ verdict: "not_shown", complete: true, test: null, trials: 5 });
  expect(result.rounds.map(({ kind }) => kind)).toEqual(["digest", "train", "control"]);

  const { url, close } = await serveViewer(testHost(cwd), { run: result.id });
  onTestFinished(close);
  const page = await openUrl(url);
  await page.locator("summary").click();
  expect(await page.innerText("main")).toMatch(
    /no candidate could run[^]*Did not build or start[^]*SyntaxError[^]*\n\+.*=> \{\{/,
  );
  await page.getByRole("link", { name: result.rounds[0].runId }).click();
  await page.getByRole("link", { name: "Runs", exact: true }).click();
  await page.getByRole("link", { name: result.id }).click();
  await page.getByText("no candidate could run").waitFor();
});
