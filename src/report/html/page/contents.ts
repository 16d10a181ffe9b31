/** Links to the page's sections. */
import { link, onView } from "./address.js";
import { element } from "./dom.js";

export function addContents(after: HTMLElement, headings: HTMLElement[]): void {
  const byName = new Map(
    headings.map((heading) => [heading.textContent.toLowerCase().replaceAll(" ", "-"), heading]),
  );
  let current: string | undefined;
  const visit = (): void => {
    const heading = byName.get(current ?? "");
    heading?.scrollIntoView();
    heading?.focus();
  };
  const links = [...byName].map(([section, heading]) => {
    const made = link({ section }, {}, heading.textContent);
    // The address may name it already, from an earlier visit.
    made.addEventListener("click", () => section === current && visit());
    return made;
  });
  after.after(element("nav", { class: "contents", "aria-label": "Sections" }, ...links));
  onView(({ section }) => {
    if (section === current) return;
    current = section;
    visit();
  });
}
