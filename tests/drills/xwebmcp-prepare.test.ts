import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { kernelMcpRepository } from "../support/kernel-mcp-server.js";
import { scratch } from "../support/scratch.js";
import { xwebmcpRepository, type ToolSpec } from "../support/xwebmcp.js";

/** Some of each site's state-changing tools, by the names they have in kernel/xwebmcp. */
const ACTIONS: Record<string, string> = {
  "aa.com": "select_fare select_fare_option continue_checkout select_seat login",
  "alaskaair.com": "select_fare respond_fare_offer continue_checkout select_seat login",
  "delta.com": "select_fare select_fare_experience open_seat_map continue_checkout login",
  "flyfrontier.com": "login",
  "jetblue.com": "login",
  "southwest.com": "select_fare continue_checkout select_seat login",
  "united.com": "select_fare select_fare_option continue_checkout select_seat login",
  "google.com":
    "search_flights set_flight_filters set_flight_sort set_results_view show_more_flights " +
    "get_flight_details select_flight continue_to_airline",
  "amctheatres.com": "navigate_to_page set_current_theatre add_tickets_to_cart cancel_cart",
  "ticketmaster.com": "",
  "resy.com": "login book_reservation",
  "target.com": "add_to_cart update_cart_item remove_cart_item",
  "etsy.com": "add_to_cart update_cart_item set_favorite",
  "bluebottlecoffee.com": "add_to_cart continue_to_checkout",
};

const TOOLS: ToolSpec[] = [
  ...Object.entries(ACTIONS).flatMap(([namespace, names]) => {
    const pattern = `https://*.${namespace}/${namespace === "google.com" ? "travel/" : ""}*`;
    const actions = names.split(" ").filter(Boolean);
    return ["read", ...actions].map((name) => ({
      namespace,
      name,
      pattern,
      readOnly: name === "read",
    }));
  }),
  { namespace: "google.com", name: "get_place", pattern: "https://www.google.com/maps/*" },
];

const PAIRS = ["codex-repl", "claude-haiku-repl"].map((arm) => [arm, `${arm}-xwebmcp`] as const);

test("all 56 tasks are prepared under all five arms, with no credential", async () => {
  const out = scratch();
  const { exitCode, stderr } = await bench([
    ...["prepare", "xwebmcp-repl", "--out", out, "--suite-arg", "split=all"],
    ...["--toolset-arg", `repository=${kernelMcpRepository()}`],
    ...["--toolset-arg", `xwebmcp_repository=${xwebmcpRepository(TOOLS)}`],
  ]);
  expect(exitCode, stderr).toBe(0);

  const ids = readdirSync(`${out}/codex-playwright-mcp`);
  expect(ids).toHaveLength(56);
  const read = (arm: string, id: string, path: string) =>
    readFileSync(`${out}/${arm}/${id}/${path}`, "utf8");
  const batch = "steps/run/workdir/.bench-task/xwebmcp-tools.json";

  for (const [control, treatment] of PAIRS) {
    for (const id of ids) {
      for (const path of [
        "steps/run/instruction.md",
        "environment/kernel-config.json",
        "task.toml",
      ]) {
        expect(read(treatment, id, path)).toBe(read(control, id, path));
      }
      expect(read(control, id, "steps/run/instruction.md")).toMatch(
        /webmcp\.listTools\(\).*empty list is normal/,
      );
      expect(JSON.parse(read(control, id, "environment/kernel-config.json"))).toEqual({
        stealth: true,
      });

      const { metadata } = parse(read(treatment, id, "task.toml")) as {
        metadata: { site: string; actions: string[] };
      };
      const { namespace, tools } = JSON.parse(read(treatment, id, batch));
      expect([namespace, tools.sort()]).toEqual([
        metadata.site,
        ["read", ...metadata.actions].sort(),
      ]);
      expect(existsSync(`${out}/${control}/${id}/${batch}`)).toBe(false);
    }
  }
});
