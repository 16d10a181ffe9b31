import { join } from "node:path";
import { measure, writeRun } from "../lib/records.js";
import { inScratch, section } from "../measure.js";

const SIZES = [10_000, 100_000];

export default async function (): Promise<string> {
  const results = await inScratch((dir) =>
    measure(SIZES.map((size) => ["aggregate", writeRun(join(dir, `${size}`), size), size])),
  );
  const rows = results.map(({ trials, seconds, peakMb }, index) => [
    trials.toLocaleString("en-US"),
    `${seconds.toFixed(2)} s`,
    `${(seconds / results[0]!.seconds).toFixed(1)}×`,
    `${peakMb.toFixed(0)} MB`,
    index === 0 ? "" : "at most 11×, under 512 MB",
  ]);
  return section(
    "Aggregating records with trajectories",
    "Synthetic 7 kB records, to Markdown, JSON and HTML. The best time and the highest peak " +
      "resident memory of three fresh processes.",
    [["Records", "Time", "Ratio", "Peak memory", "Target"], ...rows],
  );
}
