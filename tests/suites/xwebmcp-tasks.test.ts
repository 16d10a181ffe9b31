import { describe, expect, it } from "vitest";
import { openCatalog } from "../../src/catalog/catalog.js";
import { matches } from "../../src/tasks/checks/patterns.js";
import { loadTasks } from "../../src/tasks/file/load.js";
import suite from "../../suites/xwebmcp-tasks/suite.js";
import { REPO, testHost } from "../support/scratch.js";

/** By site: its state-changing tools that stop short of signing in, checkout and holding seats. */
const GRANTABLE: Record<string, string[]> = {
  "aa.com": ["select_fare", "select_fare_option"],
  "alaskaair.com": ["select_fare", "respond_fare_offer"],
  "amctheatres.com": ["navigate_to_page", "set_current_theatre"],
  "bluebottlecoffee.com": ["add_to_cart"],
  "delta.com": ["select_fare", "select_fare_experience"],
  "etsy.com": ["add_to_cart", "update_cart_item"],
  "flyfrontier.com": [],
  "google.com": [
    "search_flights",
    "set_flight_filters",
    "set_flight_sort",
    "set_results_view",
    "show_more_flights",
    "get_flight_details",
    "select_flight",
  ],
  "jetblue.com": [],
  "resy.com": [],
  // Its trip summary lies behind `continue_checkout`.
  "southwest.com": ["select_fare", "continue_checkout"],
  "target.com": ["add_to_cart", "update_cart_item", "remove_cart_item"],
  "ticketmaster.com": [],
  "united.com": ["select_fare", "select_fare_option"],
};

const tasks = loadTasks(`${REPO}/suites/xwebmcp-tasks/tasks`);
const on = (site: string) => tasks.filter((task) => task.site === site);

it("has 56 signed-out tasks, with the two known premises in the test split", () => {
  expect(tasks).toHaveLength(56);
  expect(tasks.filter((task) => task.profile)).toEqual([]);
  expect(tasks.filter((task) => task.split === "test").map((task) => task.id)).toEqual(
    expect.arrayContaining(["ticketmaster-rangers-cheapest", "delta-atl-lga-evening-summary"]),
  );
});

describe.each(Object.keys(GRANTABLE))("%s", (site) => {
  it("has its own file, with every split and kind", () => {
    const splits = on(site).map((task) => task.split);
    expect(splits).toEqual(["train", "train", "validation", "test"]);
    const kinds = new Set(on(site).map((task) => task.kind));
    expect(kinds).toEqual(new Set(["search", "flow", "exhaustive"]));
    for (const task of on(site)) {
      expect(task.file.endsWith(`/${site}.toml`)).toBe(true);
      expect(new URL(task.startUrl).hostname.replace(/^www\./, "")).toBe(site);
    }
  });

  it("grants only harmless tools that the site has", () => {
    for (const task of on(site)) {
      expect(GRANTABLE[site], task.id).toEqual(expect.arrayContaining(task.actions));
    }
  });

  it("names no tool and no fixed date, and asks for facts on the goal's own dates", () => {
    for (const { id, goal, rules, facts } of on(site)) {
      const text = [goal, ...rules, ...facts].join("\n");
      expect(text, id).not.toMatch(/[a-z]_[a-z]|webmcp|\btools?\b|\brepl\b/i);
      expect(text, id).not.toMatch(/\b20\d\d\b|\b(Jan|Feb|Apr|Aug|Sep|Oct|Nov|Dec)[a-z]* \d/);
      expect(facts.length, id).toBeGreaterThanOrEqual(3);
      for (const date of goal.match(/\{\{.*?\}\}/g) ?? []) expect(facts.join(), id).toContain(date);
    }
  });
});

it("gives Google's and AMC's tasks the tools that they cannot start without", () => {
  for (const task of on("google.com")) {
    expect(task.actions).toContain("search_flights");
    expect(task.toolPathFilter).toBe("/travel/");
  }
  for (const task of on("amctheatres.com")) {
    expect(task.actions).toContain("navigate_to_page");
    expect(task.rules.join()).toContain("Never create a cart");
  }
});

it("lets Southwest's flow tasks reach the trip summary", () => {
  const flows = on("southwest.com").filter((task) => task.kind === "flow");
  expect(flows.map((task) => task.actions.includes("continue_checkout"))).toEqual([true, true]);
});

it("checks the form of every answer and nothing on the site, and goes by those checks", async () => {
  const passes = (answer: string) =>
    tasks.filter((task) => task.expect!.answer_matches!.every((one) => matches(answer, one)));
  for (const task of tasks) expect(Object.keys(task.expect!)).toEqual(["answer_matches"]);
  expect(passes("I did everything that you asked.")).toEqual([]);
  const flight = "delta-atl-lga-evening-summary";
  for (const answer of ["DL 12, 5:40pm, Main Classic, $218.60", "6 PM, classic, 218 USD"]) {
    expect(passes(answer).map((task) => task.id)).toContain(flight);
  }
  expect(passes("DL 12, 5:40pm, Main Classic").map((task) => task.id)).not.toContain(flight);

  const context = {
    dir: `${REPO}/suites/xwebmcp-tasks`,
    args: { split: "all" },
    capabilities: { profiles: false },
    once: (_, work) => work(),
  };
  const infos = await suite.tasks(context as never);
  expect(new Set(infos.map((info) => info.score))).toEqual(new Set(["checked"]));
});

it("is the one suite that claims a bare job directory of finalized trials", async () => {
  const suites = await openCatalog(testHost()).suites();
  const claimants = suites.filter(({ plugin }) => plugin.signatureReward === "finalized");
  expect(claimants.map(({ name }) => name)).toEqual(["xwebmcp-tasks"]);
  const own = suites.find(({ name }) => name === "toml-tasks")!.plugin.columns!;
  expect(claimants[0].plugin.columns).toEqual(expect.arrayContaining(own));
});
