import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { REPO } from "../support/scratch.js";

const pages = readdirSync(join(REPO, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));
const proseOf = (page: string) =>
  readFileSync(join(REPO, page), "utf8").replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test.each(["README.md", ...pages])("every link of %s leads somewhere", (page) => {
  const isDead = ({ target, anchor }) =>
    !existsSync(join(REPO, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(linksOf(page).filter(isDead)).toEqual([]);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(({ target }) => target);
  expect(pages.filter((page) => !linked.includes(page))).toEqual([]);
});
