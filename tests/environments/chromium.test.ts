import { expect, test } from "vitest";
import { findChromium } from "../../src/environments/browsers/chromium/install.js";
import { scratch } from "../support/scratch.js";

test("Google Chrome is preferred, as Ubuntu lets its sandbox work", () => {
  const PATH = scratch({ chromium: "#!/bin/sh", "google-chrome": "#!/bin/sh" });
  expect(findChromium({ PATH, BENCH_CACHE_DIR: PATH })).toBe(`${PATH}/google-chrome`);
});
