/** A fresh headless Chromium for each trial. The sandbox starts it, and it ends with the sandbox. */
import type { Browser } from "../../../contracts/environment.js";

export const chromiumBrowser: Browser = {
  credentials: [],
  usdPerSecond: () => 0,
  review: ({ arms }) =>
    [...new Set(arms.filter(({ video }) => video).map(({ file }) => file))].map(
      (file) => `${file}: browser.video has no effect, as only Kernel's browsers record one.`,
    ),
};
