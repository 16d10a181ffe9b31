import { join } from "node:path";
import { measure, writeJobs, writeRun, type Measured } from "../lib/records.js";
import { inScratch, section } from "../measure.js";

const TRIALS = 20_000;

export default async function (): Promise<string> {
  const times = await inScratch((dir) => {
    const [run, jobs] = [writeRun(join(dir, "run"), TRIALS), writeJobs(join(dir, "jobs"), TRIALS)];
    return measure([
      ["parseRecords", run, TRIALS],
      ["reportRecords", run, TRIALS],
      ["parseJobs", jobs, TRIALS],
      ["reportJobs", jobs, TRIALS],
    ]);
  });
  const row = (source: string, [parse, report]: Measured[]): string[] => [
    source,
    `${parse!.seconds.toFixed(2)} s`,
    `${report!.seconds.toFixed(2)} s`,
    `${(report!.seconds / parse!.seconds).toFixed(1)}×`,
    "at most 4×",
    `${(report!.cpuSeconds / parse!.cpuSeconds).toFixed(1)}×`,
  ];
  return section(
    "Report over 20,000 trials",
    "Synthetic trials, to Markdown and JSON. The best of three fresh processes, without start-up.",
    [
      ["From", "Read and parse", "Report", "Ratio", "Target", "In CPU time"],
      row("A run's records", times.slice(0, 2)),
      row("Harbor job directories", times.slice(2)),
    ],
  );
}
