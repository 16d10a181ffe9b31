/** How often the history's alarm is wrong, by simulation through the shipped rule. */
import { caught, falseAlarms, USUAL, type Weather } from "../../../tests/support/weekly-noise.js";
import { section } from "../measure.js";

const STEADY_HISTORIES = 200;
const FALLS = 500;

const WEATHERS: [string, Weather][] = [
  ["2 arms", USUAL],
  ["1 arm", { ...USUAL, arms: 1 }],
  ["4 arms", { ...USUAL, arms: 4 }],
  ["2 arms, sites that never vary", { arms: 2, site: 0, week: 0, outage: 0 }],
  ["2 arms, sites that vary twice as much", { arms: 2, site: 1.4, week: 0.4, outage: 0.06 }],
];

const shown = (share: number, isMet = true): string =>
  `${(100 * share).toFixed(1)}%${isMet ? "" : " (missed)"}`;

export default function measure(): Promise<string> {
  const rows = WEATHERS.map(([title, weather]) => {
    const wrong = falseAlarms(weather, STEADY_HISTORIES);
    const found = [1, 5].map((earlier) => caught(weather, 0.5, earlier, FALLS));
    return [
      title,
      shown(wrong, wrong <= 0.02),
      ...found.map((share) => shown(share, share >= 0.9)),
      shown(caught(weather, 0.25, 5, FALLS)),
    ];
  });
  const head = [
    "Benchmark",
    "Steady runs flagged (≤ 2%)",
    "50 points, second run (≥ 90%)",
    "50 points, sixth run (≥ 90%)",
    "25 points, sixth run",
  ];
  const method =
    `14 tasks on 14 sites, 3 attempts, about 75% success. Each week a site's log odds move by ${USUAL.site} for all arms ` +
    `and by half that for each, all sites' by ${USUAL.week}, and ${100 * USUAL.outage}% of sites are down. ` +
    `${STEADY_HISTORIES} steady histories of 16 runs, and ${FALLS} falls of one arm for each other figure.`;
  return Promise.resolve(section("The alarm", method, [head, ...rows]));
}
