import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe, expect, test } from "vitest";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { renderMarkdown } from "../../src/report/run.js";
import { escapeMarkdown, fold, link, list, table } from "../../src/report/markdown.js";
import { reportFields } from "../../src/report/json.js";
import { buildReport } from "../../src/analysis/compare/model.js";
import { anArm, aPlan, aRecord, aRun } from "../support/builders.js";
import { sampleRun } from "../support/sample-run.js";

const toHtml = (markdown: string) =>
  micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });

describe("plain text in Markdown", () => {
  const pieces = [..."\\`*_[]()<>|~&#!$:@.+-=1a \n", "amp;", "<b>", "---", "1. ", "    ", "\u001b"];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 12 })
    .map((parts) => parts.join(""));

  test("renders as itself in a paragraph, a list and a table", () => {
    const property = fc.property(text, (value) => {
      const line = value.replace(/[\s\p{Cc}]+/gu, " ").trim();
      fc.pre(line !== "");
      const html = line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
      const shown = (markdown: string) => toHtml(markdown).replaceAll("\u2060", "");
      expect(shown(escapeMarkdown(value))).toBe(`<p>${html}</p>`);
      expect(shown(list([value]))).toBe(`<ul>\n<li>${html}</li>\n</ul>`);
      expect(shown(table({ head: ["a", "b"], rows: [[value, "z"]] }))).toContain(
        `<td>${html}</td>\n<td>z</td>`,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("makes no link, mention or workflow command", () => {
    expect(toHtml(escapeMarkdown("https://a.example www.a.example a@b.example"))).not.toContain(
      "<a",
    );
    expect(escapeMarkdown("@octocat fixes #12")).not.toMatch(/@\w|#\d/);
    expect(escapeMarkdown("::error::x\n::stop-commands::y ##[group]z")).not.toMatch(/^::|##\[/m);
    expect(toHtml(fold("</summary><img>", "x"))).not.toContain("<img");
  });

  test("leaves ordinary text readable unrendered", () => {
    const plain = "-25, kernel_mcp_valid: 1/2 (50%), $0.05 & more - v1.2";
    expect(escapeMarkdown(plain)).toBe(plain);
  });

  test("links only web addresses", () => {
    expect(link("a]", "https://a.example/x (1)")).toBe("[a\\]](https://a.example/x%20%281%29)");
    expect(toHtml(link("a", "javascript:alert(1)"))).not.toContain("<a");
  });
});

describe("the Markdown report", () => {
  const unlisted = (markdown: string) => markdown.replaceAll("**", "").replace(/\n+(- )?/g, " ");

  test("opens with the verdict, and is short when all is well", () => {
    const records = ["a", "b"].flatMap((arm) => ["t1", "t2"].map((task) => aRecord({ arm, task })));
    const report = buildReport(aRun(records, { detail: () => expect.unreachable() }));
    const markdown = renderMarkdown(report, {
      links: [{ title: "HTML", url: "https://a.example" }],
    });
    expect(unlisted(markdown)).toContain(
      `# Benchmark: example ${reportFields(report).headline} ${reportFields(report).comparisons[0].sentence}`,
    );
    expect(markdown.match(/^## .*/gm)).toEqual(["## Arms", "## Pairs", "## Tasks"]);
    expect(markdown).toContain("[HTML](https://a.example)");
    expect(markdown).not.toMatch(/<details|Incomplete|scripted|claimed/);
  });

  test("says how to read the verdict", () => {
    const agent = { name: "scripted", version: null, model: null };
    const record = aRecord({ agent, browser: { seconds: 90, costUsd: 0.012 } });
    const scoring = { ...DEFAULT_SCORING, selfReported: true };
    const markdown = renderMarkdown(buildReport(aRun([record], { scoring })));
    expect(markdown).toContain("The agent is scripted");
    expect(markdown).toContain("Success is what the agent claimed");
    expect(markdown).toContain("Browser time cost: base $0.0120");
  });

  test("gives no verdict on a run with no results", () => {
    const markdown = renderMarkdown(buildReport(aRun([], { plan: aPlan() })));
    expect(markdown).toContain("there is no verdict");
    expect(markdown).toContain("**Incomplete run.** 0 of 1 trial graded; 1 not run.");
    expect(markdown).not.toMatch(/NaN|null|undefined|\$0/);
  });

  test("shows each answer of a configurator", () => {
    const answer = {
      browser: { stealth: true },
      steering: "Go <slowly>",
      provenance: { site: "x" },
    };
    const plan = aPlan(undefined, {
      arms: [anArm("base", { configurator: "site-config" })],
      settings: { base: { "task-1": answer } },
    });
    expect(renderMarkdown(buildReport(aRun([aRecord()], { plan })))).toMatch(
      /stealth = true +\| Go \\<slowly\\> +\| site = "x"/,
    );
  });

  const large = buildReport(sampleRun({ tasks: 600, arms: ["a", "b"], calls: 0 }));

  test("folds long tables, and lists every case at the end", () => {
    const markdown = renderMarkdown(large);
    expect(markdown).toContain("<details><summary>600 tasks</summary>");
    expect(markdown.split("## Full lists")[1]).toContain(
      reportFields(large).diagnosis[0].items.at(-1),
    );
    expect(markdown).not.toContain("cut to fit");
  });

  test.each([30_000, 6_000, 1_500, 10])("fits %i bytes, and says what it cut", (maxBytes) => {
    const markdown = renderMarkdown(large, { maxBytes });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    expect(markdown.split("<details>").length).toBe(markdown.split("</details>").length);
    if (maxBytes < 1_000) return;
    expect(Buffer.byteLength(markdown)).toBeGreaterThan(maxBytes / 2);
    expect(unlisted(markdown)).toContain(reportFields(large).comparisons[0].sentence);
    expect(markdown).toContain("cut to fit the size limit");
  });
});
