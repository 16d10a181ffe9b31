import { parse } from "csv-parse/sync";
import { readFileSync } from "node:fs";
import { groupBy } from "../../../src/util/group.js";
import { shuffled } from "../../../src/util/random.js";
import type { Noise } from "../../../tests/support/gate-noise.js";

/**
 * A site is one task under one arm of the file, and a trial is drawn from its real attempts. Those
 * that mostly fail are left out, as a gate calls such a task stale. So few attempts would give ties
 * that real trials lack, so each time moves by up to 5%.
 */
export function realNoise(path: string, mostSites: number): Noise {
  type Columns = Record<"arm" | "task" | "success" | "seconds", string>;
  const trials = parse<Columns>(readFileSync(path), { columns: true, bom: true, trim: true });
  const cells = [...groupBy(trials, ({ arm, task }) => `${arm} ${task}`).values()].filter(
    (cell) => cell.filter(({ success }) => success === "1").length * 2 >= cell.length,
  );
  if (cells.length < mostSites) {
    throw new Error(
      `${path}: needs the columns arm, task, success (0 or 1) and seconds, for ${mostSites} tasks or more.`,
    );
  }
  return (sites, random) =>
    shuffled(cells, random)
      .slice(0, sites)
      .map((cell) => () => {
        const { success, seconds } = cell[Math.floor(random() * cell.length)]!;
        return { score: Number(success), seconds: Number(seconds) * (0.95 + 0.1 * random()) };
      });
}
