/** Simulated searches, put through the shipped rounds and verdict. No test runner is needed. */
import { attemptsOn, decideTest, nextRound, type PastRound } from "../../src/analysis/tune/rule.js";
import { START, type Split } from "../../src/formats/tune.js";
import type { Run, Trial } from "../../src/records/run.js";
import { seededRandom } from "../../src/util/random.js";
import { aRun } from "./builders.js";
import { normal, RECORD, type Noise } from "./gate-noise.js";

const TASKS: Record<Split, number> = { train: 12, validation: 6, test: 12 };
const CANDIDATES = Array.from({ length: 8 }, (_, index) => `candidate-${index + 1}`);
const DRAWS_FOR_A_RATE = 600;

/** Tasks with room to improve: they pass 30% to 70% of the time. Times are as in the gate's model. */
export const hardTasks: Noise = (sites, random) =>
  Array.from({ length: sites }, () => {
    const [passRate, usual] = [0.3 + 0.4 * random(), 45 + 90 * random()];
    return () => ({
      score: Number(random() < passRate),
      seconds: random() < 0.03 ? 900 : usual * Math.exp(0.35 * normal(random)),
    });
  });

/** What sets one candidate apart. The other seven change nothing. */
export interface Truth {
  /** Added to its rate of success. Where tasks leave no room, the others lose it instead. */
  gain?: number;
  speedup?: number;
  onlyOnTrain?: boolean;
}

export function meetingOf(trials: Trial[], candidate: string): Run {
  const comparisons = [{ baseline: START, treatment: candidate }];
  return { ...aRun([RECORD]), plan: null, arms: [START, candidate], comparisons, trials };
}

export function simulateTune(truth: Truth, noise: Noise, runs: number) {
  const { gain = 0, speedup = 1, onlyOnTrain } = truth;
  const random = seededRandom(truth);
  const counts = { improved: 0, picked: 0, mostTrials: 0 };
  for (let run = 0; run < runs; run++) {
    const all = noise(TASKS.train + TASKS.validation + TASKS.test, random);
    const sample = Array.from({ length: DRAWS_FOR_A_RATE }, (_, i) => all[i % all.length]!().score);
    const rate = sample.filter(Boolean).length / sample.length;
    const draws = {
      train: all.splice(0, TASKS.train),
      validation: all.splice(0, TASKS.validation),
      test: all,
    };
    const odd = CANDIDATES[Math.floor(random() * CANDIDATES.length)];
    const usual = Math.min(rate, 1 - gain);
    const play = (split: Split, arms: string[]): Trial[] =>
      draws[split].flatMap((draw, index) =>
        Array.from({ length: attemptsOn(split, TASKS[split]) }).flatMap((_, done) =>
          arms.map((arm): Trial => {
            const isOdd = arm === odd && (split === "train" || !onlyOnTrain);
            const wanted = usual + (isOdd ? gain : 0);
            const { score, seconds } = draw();
            const chance = score ? wanted / rate : (wanted - rate) / (1 - rate);
            const slot = { arm, task: `${split}-${index}`, attempt: done + 1, site: null };
            const own = {
              score: Number(random() < chance),
              agentSeconds: seconds / (isOdd ? speedup : 1),
            };
            return { ...slot, status: "graded", record: { ...RECORD, ...own }, retried: [] };
          }),
        ),
      );

    const rounds: PastRound[] = [];
    for (let next; (next = nextRound(CANDIDATES, rounds));) {
      rounds.push({ ...next, trials: play(next.kind, next.arms) });
    }
    const { arms, trials } = rounds.at(-1)!;
    counts.improved += Number(decideTest(meetingOf(trials, arms[1]!)).gain !== null);
    counts.picked += Number(arms[1] === odd);
    const digested = play("train", [START]);
    const total = digested.length + rounds.flatMap((round) => round.trials).length;
    counts.mostTrials = Math.max(counts.mostTrials, total);
  }
  return { ...counts, improved: counts.improved / runs, picked: counts.picked / runs };
}
