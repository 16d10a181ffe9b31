/** Lists whose lines lead to tasks. */
import type { Case, FindingView } from "../data.js";
import { link, toTask } from "./address.js";
import { element, fold, type Child } from "./dom.js";

const OPEN_CASES = 3;

export function cases(all: Case[]): HTMLElement {
  const item = ({ text, task, attempt }: Case): HTMLElement =>
    task === undefined
      ? element("li", {}, text)
      : element("li", {}, link(toTask(task, attempt), {}, task), text.slice(task.length));
  return element("ul", {}, ...all.map(item));
}

export function findings(all: FindingView[], className = ""): Child {
  const shown = all.map((found) =>
    found.cases.length === 0
      ? element("p", {}, found.text)
      : fold(found.text, found.cases.length <= OPEN_CASES, cases(found.cases)),
  );
  return all.length > 0 && element("div", { class: `findings ${className}` }, ...shown);
}
