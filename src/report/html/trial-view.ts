/** The model of a trial, with what only the viewer adds: a timeline, settings and pictures' URLs. */
import { labelOf } from "../../analysis/across/join.js";
import type { Picture } from "../../records/attachments.js";
import { ANY_MASK } from "../../records/redact/placeholders.js";
import type { Trial } from "../../records/run.js";
import { keyedLines } from "../console.js";
import { trialModel } from "../trial.js";
import type { Passage, TrialView } from "./data.js";
import type { Viewed } from "./run-page.js";
import { timeline } from "./timeline.js";

export function trialView(
  viewed: Viewed,
  trial: Trial,
  urlOf: (picture: Picture) => string | undefined,
): { view: TrialView; pictures: Picture[] } {
  const model = trialModel(viewed.run, trial);
  const { phases, notes, video, steps, lastPicture, ...rest } = model;
  const url = video?.url ?? "";
  const view: TrialView = {
    ...rest,
    steps: steps.map((step) => ({ ...step, picture: step.picture && urlOf(step.picture) })),
    lastPicture: lastPicture && urlOf(lastPicture),
    timeline: trial.record ? timeline(trial.record, { phases, steps }) : [],
    notes: [
      ...Object.entries(notes).map(([file, note]): Passage => [file, keyedLines(note)]),
      [
        "Video",
        video && (video.problem ?? (video.url ? null : "At Kernel. Its address is private.")),
      ],
    ],
    settings: settings(viewed, trial),
    video: url.startsWith("https://") && !new RegExp(ANY_MASK).test(url) ? url : null,
    trimmed: false,
  };
  const pictures = [...steps.map(({ picture }) => picture), lastPicture];
  return { view, pictures: pictures.filter((picture) => picture !== undefined) };
}

/** Where two runs are joined, each arm has the plan of its own run. */
function settings({ run, runs }: Viewed, trial: Trial): Passage[] {
  const sides = runs?.flatMap(({ plan, arms }, side) =>
    arms.flatMap((arm) => (labelOf(arm, side) === trial.arm ? { plan, arm } : [])),
  );
  const { plan, arm } = sides?.[0] ?? { plan: run.plan, arm: trial.arm };
  const chosen = plan?.settings[arm]?.[trial.task];
  const browser = chosen?.browser ?? plan?.arms.find(({ name }) => name === arm)?.browser;
  return [
    ["Rewards", keyedLines(trial.record?.rewards ?? {})],
    ["Browser settings", browser && (keyedLines(browser) || "The defaults.")],
    ["Site guidance", chosen?.steering],
    ["Provenance", keyedLines(chosen?.provenance ?? {})],
  ];
}
