/** A page's sections, and the bar of links to them. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FILTERS, Link, useView } from "./address.js";
import { recall, remember } from "./memory.js";

/** One whose content is falsy is left out. */
export type Section = [title: string, content: ComponentChildren];

const nameOf = (title: string): string => title.toLowerCase().replaceAll(" ", "-");

function visit(name: string | undefined): void {
  const heading = document.getElementById(`section-${name}`);
  heading?.scrollIntoView();
  heading?.focus();
}

/** The page is drawn after it has loaded, too late for the browser to find its place again. */
function restorePlace(): boolean {
  addEventListener("pagehide", () => remember("place", scrollY));
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const place = load?.type === "navigate" ? undefined : recall<number>("place");
  if (place !== undefined) scrollTo(0, place);
  return place !== undefined;
}

function Contents({ titles }: { titles: string[] }): VNode | null {
  const view = useView();
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) visit(view.section);
    else if (!restorePlace()) visit(FILTERS.some((key) => view[key]) ? "tasks" : view.section);
    isFirst.current = false;
  }, [view.section]);
  if (titles.length < 2) return null;
  return (
    <nav class="contents" aria-label="Sections">
      {titles.map((title) => (
        // The address may name it already, from an earlier visit.
        <Link key={title} to={{ section: nameOf(title) }} onFollow={() => visit(nameOf(title))}>
          {title}
        </Link>
      ))}
    </nav>
  );
}

/** `children` come first, under no heading. */
export function Sections(props: { all: Section[]; children?: ComponentChildren }): VNode {
  const shown = props.all.filter(([, content]) => content);
  return (
    <>
      <Contents titles={shown.map(([title]) => title)} />
      {props.children}
      {shown.map(([title, content]) => (
        <section key={title} class="part" aria-label={title}>
          <h2 id={`section-${nameOf(title)}`} tabIndex={-1}>
            {title}
          </h2>
          {content}
        </section>
      ))}
    </>
  );
}
