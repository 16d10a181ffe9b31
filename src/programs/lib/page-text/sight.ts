/** What of a layout a person can see, if need be by scrolling. */
import {
  hasRoom,
  inReadingOrder,
  type LayoutDocument,
  type LayoutNode,
  overlap,
} from "./layout.js";
import type { Rect, Style } from "./layout.js";

/** What a node inherits from those around it. */
export interface Sight {
  /** Where content can show, by how it is positioned, since some escapes its parents' edges. */
  area: { flow: Rect; absolute: Rect; fixed: Rect };
  opacity: number;
  /** The colour behind the text, unless that is a picture. */
  background?: string;
  /** The text is filled with a background, as gradient headings are. */
  isPainted?: boolean;
}

const FAINTEST = 0.05;
const NO_COLOUR = /^rgba\(.*, 0\)$|\/ 0\)$/;
const PICTURES = new Set(["IMG", "VIDEO", "CANVAS", "SVG", "IFRAME"]);

/** The sight inside each node in which something can show, in reading order. */
export function sightsIn(page: LayoutDocument): Map<LayoutNode, Sight> {
  const sights = new Map<LayoutNode, Sight>();
  const visit = (node: LayoutNode, outer: Sight): void => {
    const sight = sightInside(node, outer, page.viewport);
    if (!sight) return;
    sights.set(node, sight);
    for (const child of inReadingOrder(node)) visit(child, sight);
  };
  visit(page.root, sightOf(page));
  return sights;
}

function sightOf({ root, viewport }: LayoutDocument): Sight {
  // Nobody can scroll to before the start of a page.
  const html = root.children.find(({ style }) => style);
  const isRightToLeft = [html, ...(html?.children ?? [])].some(
    (node) => node?.style?.direction === "rtl",
  );
  const page = { left: isRightToLeft ? -Infinity : 0, top: 0, right: Infinity, bottom: Infinity };
  const area = { flow: page, absolute: page, fixed: viewport };
  return { area, opacity: 1, background: "rgb(255, 255, 255)" };
}

/** The sight inside an element, or undefined if nothing in it can show. */
function sightInside(node: LayoutNode, outer: Sight, viewport: Rect): Sight | undefined {
  const { box, style, name } = node;
  if (!box || !style || name.startsWith("#")) return outer;
  const opacity = outer.opacity * Number(style.opacity);
  const isGone = style.filter.includes("opacity(0)") || style["content-visibility"] === "hidden";
  if (opacity < FAINTEST || isGone || isCutAway(style)) return undefined;

  const { position } = style;
  const own = outer.area[position === "absolute" || position === "fixed" ? position : "flow"];
  const inner = name === "HTML" || name === "BODY" ? own : areaInside(box, style, own);
  // Pages that scroll by script keep their content in a box that fills the window and hides the rest.
  const fillsWindow = box.top <= viewport.top && box.bottom >= viewport.bottom;
  const flow =
    fillsWindow && hasRoom(inner) ? { ...inner, top: -Infinity, bottom: Infinity } : inner;
  const holdsFixed = style.transform !== "none";
  const area = {
    flow: style["overflow-y"] === "visible" ? inner : flow,
    absolute: holdsFixed || position !== "static" ? inner : outer.area.absolute,
    fixed: holdsFixed ? inner : outer.area.fixed,
  };
  const colour = NO_COLOUR.test(style["background-color"]) ? undefined : style["background-color"];
  const background =
    style["background-image"] === "none" ? (colour ?? outer.background) : undefined;
  const isPainted = outer.isPainted || style["background-clip"].includes("text");
  return { area, opacity, background, isPainted };
}

/** A box that hides its overflow cuts it off, while one that scrolls can bring anything into view. */
function areaInside(box: Rect, style: Style, outer: Rect): Rect {
  const [x, y] = [style["overflow-x"], style["overflow-y"]];
  if ((x === "visible" && y === "visible") || style.display === "inline") return outer;
  const shown = overlap(box, outer);
  const along = (overflow: string, from: keyof Rect, to: keyof Rect): Partial<Rect> => {
    if (overflow === "visible") return {};
    const scrolls = (overflow === "auto" || overflow === "scroll") && hasRoom(shown);
    return scrolls
      ? { [from]: -Infinity, [to]: Infinity }
      : { [from]: shown[from], [to]: shown[to] };
  };
  return { ...outer, ...along(x, "left", "right"), ...along(y, "top", "bottom") };
}

function isCutAway({ clip, position, "clip-path": path }: Style): boolean {
  const [top, right = 0, bottom = 0, left = 0] = clip.match(/-?[\d.]+|auto/g)?.map(Number) ?? [];
  const isClipped = /absolute|fixed/.test(position) && clip !== "auto" && top !== undefined;
  if (isClipped && (right - left <= 1 || bottom - top <= 1)) return true;
  const insets = /^inset\(([^)r]*)/.exec(path)?.[1]?.trim().split(" ") ?? [];
  const [a = 0, b = a, c = a, d = b] = insets.map((one) =>
    one.endsWith("%") ? parseFloat(one) : 0,
  );
  return a + c >= 100 || b + d >= 100 || /^circle\(0(?:px|%)[ )]/.test(path);
}

/** Whether a text or a control with these boxes shows. */
export function shows(lines: Rect[], style: Style, sight: Sight, page: LayoutDocument): boolean {
  if (style.visibility !== "visible") return false;
  const seen = lines.find((line) => hasRoom(overlap(line, sight.area.flow)));
  if (!seen) return false;
  const isOutlined =
    style["text-shadow"] !== "none" || style["-webkit-text-stroke-width"] !== "0px";
  if (isOutlined || sight.isPainted) return true;
  const colour = style["-webkit-text-fill-color"];
  if (NO_COLOUR.test(colour)) return false;
  return colour !== sight.background || page.nodes.some((node) => isBackdrop(node, seen, colour));
}

/** Something other than a parent may lie behind a text, as a photo does behind a white title. */
function isBackdrop({ name, box, style }: LayoutNode, line: Rect, colour: string): boolean {
  if (!box || !style || name.startsWith("#") || !hasRoom(overlap(box, line))) return false;
  const fill = style["background-color"];
  const isFilled = !NO_COLOUR.test(fill) && fill !== colour && !["HTML", "BODY"].includes(name);
  return PICTURES.has(name) || style["background-image"] !== "none" || isFilled;
}
