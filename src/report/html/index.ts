/** A run's report as one HTML file. */
import type { Report } from "../../analysis/compare/model.js";
import type { Run } from "../../records/run.js";
import { sum } from "../../stats/summary.js";
import { MIB } from "../../util/files.js";
import { plural } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { dataAddress } from "./data.js";
import { packedBlock, renderPage, serialise } from "./file.js";
import { embedPictures, MAX_PICTURE_BYTES, pictureUrl, wantedPictures } from "./pictures.js";
import { MAX_TRIALS, runPage, type Viewed } from "./run-page.js";
import { CallIndex } from "./tool-calls.js";
import { trialView } from "./trial-view.js";
import { fitTask } from "./trim.js";

/** All but the pictures, as compressed in the file. */
export const MAX_TEXT_BYTES = 12 * MIB;
export const MAX_HTML_BYTES = MAX_TEXT_BYTES + MAX_PICTURE_BYTES;
/** Room for the lists of calls and the notes on what was left out, which are written last. */
const SPARE_BYTES = MIB;

export interface HtmlOptions extends Pick<Viewed, "trend" | "runs"> {
  /** The folder that the file will lie in. Pictures that it does not carry are sought from there. */
  dir?: string;
}

export function renderHtml(run: Run, report: Report, options: HtmlOptions = {}): string {
  const { dir = ".", ...more } = options;
  const viewed = { run, report, ...more };
  const page = runPage(viewed);
  const byTask = groupBy(run.trials, (trial) => trial.task);
  const groups = page.tasks.map(({ id }) => ({
    id,
    trials: byTask.get(id)?.slice(0, MAX_TRIALS) ?? [],
  }));
  const calls = new CallIndex();
  let room = MAX_TEXT_BYTES - SPARE_BYTES - Buffer.byteLength(renderPage(page));
  let left = sum(groups.map(({ trials }) => trials.length));
  // One task's text is in memory at a time. What a short one leaves of its share goes to the rest.
  const tasks = groups.map(({ id, trials }) => {
    const whole = trials.map((one) => trialView(viewed, one, (shot) => pictureUrl(dir, shot)));
    const all = whole.map(({ view }) => view);
    all.forEach((view) => calls.add(view));
    const share = (room * trials.length) / left;
    const { views, block } = fitTask(dataAddress({ task: id }), all, share);
    room -= block.length;
    left -= trials.length;
    const taken = whole.flatMap((one) => one.pictures);
    const pictures = wantedPictures(views, taken);
    return { block, pictures, trimmed: views.filter((view) => view.trimmed).length };
  });
  const trimmed = sum(tasks.map((task) => task.trimmed));
  if (trimmed > 0) {
    page.sizeNotes.push(
      `${plural(trimmed, "trial was", "trials were")} trimmed to keep this file small. ` +
        '"bench view" shows them whole.',
    );
  }
  const pictures = embedPictures(tasks.flatMap((task) => task.pictures));
  page.sizeNotes.push(...pictures.notes);
  const tools = calls
    .tools()
    .map((tool) => packedBlock(dataAddress({ tool }), serialise(calls.of(tool))));
  return renderPage(page, [...tasks.map(({ block }) => block), ...tools, ...pictures.blocks]);
}
