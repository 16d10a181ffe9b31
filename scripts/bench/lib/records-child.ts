/** Does one piece of work in a fresh process, and prints its time and peak memory as JSON. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadJobDirs } from "../../../src/harbor/output/read-jobs.js";
import type { Run } from "../../../src/records/run.js";
import { loadRun } from "../../../src/records/store.js";
import { renderHtml } from "../../../src/report/html/index.js";
import { renderJson } from "../../../src/report/json.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { buildReport } from "../../../src/analysis/compare/model.js";

const parse = (path: string): unknown => JSON.parse(readFileSync(path, "utf8"));

function report(run: Run, withHtml = false): number {
  const model = buildReport(run);
  renderMarkdown(model);
  renderJson(model);
  if (withHtml) renderHtml(run, model);
  return run.trials.filter((trial) => trial.record).length;
}

/** Each gives the number of trials that it read. */
const WORK = {
  parseRecords: (dir: string) => {
    const names = readdirSync(join(dir, "records"));
    for (const name of names) parse(join(dir, "records", name));
    return names.length;
  },
  parseJobs: (dir: string) => {
    const trials = readdirSync(dir).flatMap((arm) =>
      readdirSync(join(dir, arm)).map((trial) => join(dir, arm, trial)),
    );
    for (const trial of trials) parse(join(trial, "result.json"));
    return trials.length;
  },
  reportRecords: (dir: string) => report(loadRun(dir)),
  reportJobs: async (dir: string) => {
    const arms = readdirSync(dir).map((name) => ({ name, dir: name }));
    const env = { EXAMPLE_API_KEY: "an-example-key-of-the-usual-length" };
    return report(await loadJobDirs({ env, cwd: dir, log: console }, arms));
  },
  aggregate: (dir: string) => report(loadRun(dir), true),
};
export type Work = keyof typeof WORK;

const [work, dir] = process.argv.slice(2) as [Work, string];
const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
const trials = await WORK[work](dir);
const seconds = (performance.now() - start) / 1000;
const { user, system } = process.cpuUsage(cpuAtStart);
const [cpuSeconds, peakMb] = [(user + system) / 1e6, process.resourceUsage().maxRSS / 1000];
console.log(JSON.stringify({ trials, seconds, cpuSeconds, peakMb }));
