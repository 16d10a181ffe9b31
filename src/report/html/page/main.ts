/** The HTML report's script: lays out the data that the file carries. */
import type { HistoryData, PageData } from "../data.js";
import { currentView, FILTERS } from "./address.js";
import { addContents } from "./contents.js";
import { button, element, embedded, note, section } from "./dom.js";
import { overview } from "./overview.js";
import { followTasks } from "./task.js";
import { trendParts } from "./trend.js";

function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

function header(data: PageData): HTMLElement {
  return element(
    "header",
    {},
    element("h1", {}, data.title),
    button("plain", switchTheme, "Light or dark"),
    data.description && element("p", {}, data.description),
    data.kind === "run" && note(data.byline),
  );
}

function trends(data: HistoryData): HTMLElement[] {
  const only = data.trends.length === 1;
  return data.trends.map((trend) =>
    section(only ? "Trend" : trend.benchmark, ...trendParts(trend, only)),
  );
}

const data = embedded<PageData>("report");
document.title = data.title;
const heading = header(data);
const main = element("main", {}, heading, ...(data.kind === "run" ? overview(data) : trends(data)));
document.body.prepend(main);
if (data.kind === "run") {
  addContents(heading, [...main.querySelectorAll<HTMLElement>("section > h2")]);
  if (FILTERS.some((key) => currentView()[key])) main.querySelector(".grid")?.scrollIntoView();
  followTasks(data);
}
