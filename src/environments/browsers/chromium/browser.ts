/** A fresh headless Chromium for each trial. The sandbox starts it, and it ends with the sandbox. */
import type { Browser, Intended } from "../../../contracts/environment.js";
import { ignoredSettings } from "../../../formats/browser-settings.js";
import { canonicalJson } from "../../../util/hash.js";

export const chromiumBrowser: Browser = {
  credentials: [],
  usdPerSecond: () => 0,
  review: (run) => [...idleVideos(run), ...idleDifferences(run)],
};

function idleVideos({ arms }: Intended): string[] {
  return [...new Set(arms.filter(({ video }) => video).map(({ file }) => file))].map(
    (file) => `${file}: browser.video has no effect, as only Kernel's browsers record one.`,
  );
}

/** A setting that all arms share skews no comparison, so the report alone names it. */
function idleDifferences({ arms }: Intended): string[] {
  const ignored = arms.flatMap(({ browser }) => ignoredSettings({ browser: "chromium" }, browser));
  const keys = [...new Set(ignored)].filter(
    (key) => new Set(arms.map(({ browser }) => canonicalJson([browser[key]]))).size > 1,
  );
  if (keys.length === 0) return [];
  return [
    `The arms differ in ${keys.map((key) => `browser.config.${key}`).join(", ")}, which ` +
      `${keys.length > 1 ? "do" : "does"} not apply to Chromium, so this run cannot show an ` +
      "effect. Use --env kernel, or --env docker --browser kernel.",
  ];
}
