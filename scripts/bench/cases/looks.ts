/** How often adding attempts until a difference shows finds one between identical arms. */
import { simulateLooks } from "../../../tests/support/coverage.js";
import { section } from "../measure.js";

const RUNS = 1000;
const DESIGNS = [
  { sites: 14, looks: [1, 2, 4, 8, 16] },
  { sites: 60, looks: [1, 2, 3, 4, 5] },
];

export default async function (): Promise<string> {
  const rows = DESIGNS.map(({ sites, looks }) => {
    const [plain = [], widened = []] = [false, true].map((told) =>
      Object.values(simulateLooks({ sites, tasksPerSite: 1 }, { looks, runs: RUNS, told })).map(
        (share) => `${(share * 100).toFixed(1)}%`,
      ),
    );
    const cells = widened.map((share, index) => `${share} (${plain[index]})`);
    return [String(sites), looks.join(", "), ...cells];
  });
  return section(
    "Five looks at identical arms",
    `Of ${RUNS} seeded runs a row, the share in which any look showed a clear difference. The ` +
      "target is about 5%. In brackets: the same runs with no interval widened.",
    [
      ["Sites, of one task each", "Attempts at each look", "Success", "Median speed", "Mean speed"],
      ...rows,
    ],
  );
}
