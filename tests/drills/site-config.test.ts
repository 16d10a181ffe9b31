import { expect, test } from "vitest";
import { aRecommendation } from "../support/config-registry.js";
import { siteConfig } from "../support/site-config.js";

test("twenty tasks at once, on sites with one recipe, share one proxy", async () => {
  const sites = Array.from({ length: 20 }, (_, index) => `shop${index}.example`);
  const known = sites.map((site) => [
    site,
    { recommendation: aRecommendation({ mode: "managed", create: { type: "isp", name: site } }) },
  ]);
  // Holds each look-up until all have come, so that all twenty want the proxy together.
  let waiting = sites.length;
  let open = () => {};
  const gate = new Promise<void>((resolve) => (open = resolve));
  const { configure, creates } = await siteConfig(Object.fromEntries(known), {
    async fault(route) {
      if (!route.endsWith("/lookup")) return;
      if (--waiting === 0) open();
      await gate;
    },
  });
  const results = await Promise.all(sites.map((site) => configure(site)));

  expect(results.map(({ answer }) => answer.browser.proxy.id)).toEqual(Array(20).fill("proxy_1"));
  expect(creates()).toHaveLength(1);
});
