import { describe, expect, test } from "vitest";
import { aRecommendation } from "../support/config-registry.js";
import { ModelFault } from "../support/model.js";
import { scratch } from "../support/scratch.js";
import { siteConfig } from "../support/site-config.js";

const CREATE = { type: "residential", config: { country: "US", city: "austin" } };
const managed = (create: object = CREATE) => ({ mode: "managed", create });
const shop = (proxy: object = managed(), browser: object = {}) => ({
  "shop.example": { recommendation: aRecommendation(proxy, browser), guidance: "Use search.\n" },
});
const OUTAGE = { status: 503, headers: { "retry-after-ms": "1" }, json: { message: "Down" } };

describe("with a recommendation", () => {
  test("applies it, creating the proxy from the recipe as it is", async () => {
    const { configure, registry, model } = await siteConfig(shop());
    const { answer } = await configure("https://shop.example/?user=alex", { steering: true });

    const viewport = { width: 1440, height: 900, refresh_rate: 25 };
    expect(answer).toMatchObject({
      browser: { stealth: true, headless: false, viewport, proxy: { id: "proxy_1" } },
      steering: "Use search.",
      provenance: { status: "recommended", site: "https://shop.example/", not_applied: [] },
    });
    expect(registry.proxies).toMatchObject([CREATE]);
    expect(model.asked).toMatchObject([{ provider: "anthropic", model: "claude-haiku-5-5" }]);
  });

  test("stays headful without a GPU, and gives no guidance unless asked", async () => {
    const { configure, creates } = await siteConfig(
      shop({ mode: "direct" }, { headless: true, gpu: true }),
    );
    const { answer } = await configure("shop.example", { model: "openai/gpt-5.6-luna" });

    expect(answer.cost_usd).toBeGreaterThan(0);
    expect(answer.browser).toEqual({
      stealth: true,
      headless: false,
      viewport: { width: 1440, height: 900 },
      proxy: { mode: "direct" },
    });
    expect(answer).toMatchObject({
      steering: null,
      provenance: { not_applied: ["headless", "gpu"] },
    });
    expect(creates()).toEqual([]);
  });

  test("turns stealth off only as part of a whole recommendation", async () => {
    const answerTo = async (browser: object) => {
      const { configure } = await siteConfig(shop({ mode: "direct" }, browser));
      return (await configure("shop.example")).answer;
    };
    const [whole, partial] = await Promise.all([
      answerTo({ stealth: false }),
      answerTo({ stealth: false, gpu: true }),
    ]);

    expect(whole.browser.stealth).toBe(false);
    expect(partial.browser).not.toHaveProperty("stealth");
    expect(partial.provenance).toMatchObject({
      not_applied: ["gpu", "stealth"],
      note: expect.stringContaining("the arm's own stealth is kept"),
    });
  });

  test("replaces an unavailable proxy, and fails if the new one is no better", async () => {
    let down = false;
    const { configure, registry } = await siteConfig(shop(), {
      async fault(route, proceed) {
        if (!down || route !== "POST /proxies") return;
        const reply = await proceed();
        registry.proxies.at(-1)!.status = "unavailable";
        return reply;
      },
    });
    await configure("shop.example");
    registry.proxies[0]!.status = "unavailable";
    expect((await configure("shop.example")).answer.browser.proxy).toEqual({ id: "proxy_2" });

    registry.proxies[1]!.status = "unavailable";
    down = true;
    expect(await configure("shop.example")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("reports it unavailable"),
    });
    expect(registry.proxies).toHaveLength(2);
  });

  test.each([
    ["is no create body", managed({ kind: "home broadband", where: "Germany" }), 1],
    ["Kernel refuses", managed({ type: "datacenter", config: { country: "DE" } }), 2],
  ])("translates, once for all machines, a recipe that %s", async (_what, recipe, posts) => {
    const { configure, registry, model, creates } = await siteConfig(shop(recipe));
    const first = await configure("shop.example", { model: "openai/gpt-5.6-luna" });
    const elsewhere = await configure("shop.example", {}, { BENCH_CACHE_DIR: scratch() });

    expect(elsewhere.answer.browser).toEqual(first.answer.browser);
    expect(registry.proxies).toMatchObject([{ type: "residential", config: { country: "DE" } }]);
    expect(creates()).toHaveLength(posts);
    expect(model.asked.filter(({ prompt }) => prompt.includes("recipe"))).toHaveLength(1);
  });

  test("shows a custom proxy's login to neither the model nor the plan", async () => {
    const config = { host: "proxy.example", port: 8080, username: "u", password: "hunter22" };
    const valid = await siteConfig(shop(managed({ type: "custom", config })));
    const made = await valid.configure("shop.example");
    expect(made.answer.browser.proxy).toEqual({ id: "proxy_1" });
    expect(made.stdout).not.toContain("hunter22");

    const invalid = await siteConfig(shop(managed({ kind: "custom", config })));
    const refused = await invalid.configure("shop.example");
    expect(refused).toMatchObject({ exitCode: 1, stdout: "" });
    expect(JSON.stringify([refused, invalid.model.asked])).not.toContain("hunter22");
  });

  test("finds a proxy whose create went through though its answer was lost", async () => {
    const { configure, creates } = await siteConfig(shop(), {
      fault: (route, proceed) =>
        route === "POST /proxies" ? proceed().then(() => OUTAGE) : undefined,
    });
    expect((await configure("shop.example")).answer.browser.proxy).toEqual({ id: "proxy_1" });
    expect(creates()).toHaveLength(1);
  });
});

describe("with none", () => {
  const recommendation = { type: "no_recommendation", code: "inconclusive", message: "Unclear" };
  test.each([
    ["new.example", "unknown_site", null],
    ["hard.example", "no_recommendation", "Wait."],
    ["any shop", "no_site", null],
  ])("%s keeps the arm's settings, and says why", async (site, status, steering) => {
    const { configure } = await siteConfig({
      "hard.example": { recommendation, guidance: "Wait." },
    });
    const { answer } = await configure(site, { steering: true });

    expect(answer.browser).toEqual({});
    expect(answer).toMatchObject({ steering, provenance: { status } });
    expect(answer.provenance.note).toContain("the arm's own settings are kept");
  });
});

describe("fails, rather than pass for the control, on", () => {
  const LOOKUP = "POST /config-registry/lookup";
  const PLAN = { status: 403, json: { code: "insufficient_plan", message: "Upgrade" } };
  test.each([
    ["a registry outage", LOOKUP, OUTAGE, /Cannot look up https:\/\/shop.example.*503/],
    ["an answer that is not the registry's", LOOKUP, { json: {} }, /unknown form at target/],
    ["a plan without the registry", LOOKUP, PLAN, /Hobbyist/],
    ["a failed create", "POST /proxies", OUTAGE, /Cannot create the recommended proxy/],
  ])("%s", async (_what, failing, reply, message) => {
    const { configure, creates } = await siteConfig(shop(), {
      fault: (route) => (route === failing ? reply : undefined),
    });
    const result = await configure("shop.example");

    expect(result).toMatchObject({
      exitCode: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(creates()).toHaveLength(failing === LOOKUP ? 0 : 1);
  });

  test.each([
    ["a model outage", new ModelFault(503), /HTTP 503/],
    ["a model that names no URL", { url: "the lamp shop" }, /does not fit/],
  ])("%s", async (_what, said, message) => {
    const { configure, registry } = await siteConfig(shop(), { respond: () => said });
    expect((await configure("shop.example")).stderr).toMatch(message);
    expect(registry.requests).toEqual([]);
  });

  test("bad input or a missing key, before it asks the model", async () => {
    const { configure, run, model } = await siteConfig(shop());
    const results = await Promise.all([
      run("not json"),
      configure("shop.example", { steerin: true }),
      configure("shop.example", { model: "haiku" }),
      configure("shop.example", {}, { KERNEL_API_KEY: "" }),
    ]);
    expect(results.map(({ stderr }) => stderr)).toEqual([
      expect.stringContaining("reads JSON on stdin"),
      expect.stringMatching(/configurator_args.steerin.*steering/),
      expect.stringContaining("anthropic/<name>"),
      expect.stringContaining("KERNEL_API_KEY is not set"),
    ]);
    expect(model.asked).toEqual([]);
  });
});
