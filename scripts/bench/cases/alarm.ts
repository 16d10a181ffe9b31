/** How often the history's alarm is wrong, by simulation through the shipped rule. */
import {
  caught,
  caughtSliding,
  falseAlarms,
  USUAL,
  type Weather,
} from "../../../tests/support/weekly-noise.js";
import { section } from "../measure.js";

const STEADY_HISTORIES = 200;
const YEARS = 60;
const FALLS = 500;
const SLIDES = 100;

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
    const inAYear = falseAlarms(weather, YEARS, 52);
    const found = [1, 5].map((earlier) => caught(weather, 0.5, earlier, FALLS));
    return [
      title,
      shown(wrong, wrong <= 0.02),
      shown(inAYear, inAYear <= 0.02),
      ...found.map((share) => shown(share, share >= 0.9)),
      shown(caught(weather, 0.25, 5, FALLS)),
      shown(caughtSliding(weather, 0.01, 0.3, SLIDES)),
    ];
  });
  const head = [
    "Benchmark",
    "Steady runs flagged (≤ 2%)",
    "The same over a year",
    "50 points, second run (≥ 90%)",
    "50 points, sixth run (≥ 90%)",
    "25 points, sixth run",
    "1 point a run, at 30 points",
  ];
  const method =
    `14 tasks on 14 sites, 3 attempts, about 75% success. Each week a site's log odds move by ${USUAL.site} for all arms ` +
    `and by half that for each, all sites' by ${USUAL.week}, and ${100 * USUAL.outage}% of sites are down. ` +
    `${STEADY_HISTORIES} steady histories of 16 runs and ${YEARS} of 52, ${FALLS} falls of one arm for each figure, and ${SLIDES} slides that start after 6 steady runs.`;
  return Promise.resolve(section("The alarm", method, [head, ...rows]));
}
