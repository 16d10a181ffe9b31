/** Finds what lies under an opaque box, however the page is scrolled. */
import { type LayoutDocument, type LayoutNode, overlap, type Rect, type Style } from "./layout.js";
import type { Sight } from "./sight.js";

/** The edges between which scrolling can move a node, along each axis that scrolls. */
type Range = Partial<Rect>;

interface Place {
  /** What moves it, outermost first, by how it is positioned. */
  ranges: { flow: Range[]; absolute: Range[]; fixed: Range[] };
  /** The layers of negative `z-index` that it is in. */
  below: number[];
  /** The paint order of the nearest stacking context. */
  context: number;
  /** Its background fills its whole box, and nothing shows through. */
  isSolid: boolean;
}

/** Lists are compared item by item, and the later one is painted on top. */
type Depth = number[];

interface Cover {
  box: Rect;
  depth: Depth;
  ranges: Range[];
}

/** A fixed box ends at the scroll bar, which the viewport includes. */
const SCROLL_BAR = 17;
const OPAQUE = /^(?!rgba)\w+\([^/]*\)$/;
/** Anything else turns the box, and its bounds are then larger than it is. */
const UPRIGHT = /^(?:none|matrix\([^,]+, 0, 0, .*)$/;

/** Gives a test of whether one line of a node is hidden. A picture covers nothing: it may have holes. */
export function coverTest(
  page: LayoutDocument,
  sights: Map<LayoutNode, Sight>,
): (node: LayoutNode, line: Rect) => boolean {
  const covers: Cover[] = [];
  const contents = new Map<LayoutNode, Omit<Cover, "box">>();
  const view = withoutScrollBars(page.viewport);

  const visit = (node: LayoutNode, outer: Place, isItem: boolean): void => {
    const sight = sights.get(node);
    if (!sight) return;
    const { box, style, name, paintOrder } = node;
    const isBox = box && style && !name.startsWith("#");
    const ranges = isBox ? rangesOf(style, outer, view) : outer.ranges.flow;
    const inner = isBox && scrolls(node, box, style, ranges, view) ? [withoutScrollBars(box)] : [];
    const place = isBox ? placeInside(node, style, outer, [...ranges, ...inner]) : outer;
    contents.set(node, { depth: [...place.below, paintOrder, contents.size], ranges });
    if (isBox && place.isSolid && isFilled(name, style)) {
      // In one layer, backgrounds lie under all text, but for boxes that are painted in one piece.
      const turn = isItem || style.display.startsWith("inline") ? contents.size - 1 : -1;
      const own = node.isStackingContext ? [paintOrder - 0.75] : [paintOrder, turn];
      covers.push({ box: overlap(box, sight.area.flow), depth: [...place.below, ...own], ranges });
    }
    for (const child of node.children) visit(child, place, /flex|grid/.test(style?.display ?? ""));
  };
  const flow = rangesOfPage(page, view);
  const ranges = { flow, absolute: flow, fixed: [] };
  visit(page.root, { ranges, below: [], context: 0, isSolid: true }, false);

  return (node, line) => {
    const { depth, ranges } = contents.get(node)!;
    const letters = overlap(middleOf(line), sights.get(node)!.area.flow);
    return covers.some((cover) => isAbove(cover.depth, depth) && hides(cover, letters, ranges));
  };
}

function rangesOfPage({ viewport, content }: LayoutDocument, view: Rect): Range[] {
  const { left, right, top, bottom } = view;
  const isWide = content.width > viewport.right - viewport.left;
  const isTall = content.height > viewport.bottom - viewport.top;
  return isWide || isTall
    ? [{ ...(isWide && { left, right }), ...(isTall && { top, bottom }) }]
    : [];
}

function rangesOf({ position }: Style, { ranges }: Place, view: Rect): Range[] {
  if (position === "sticky") return [...ranges.flow, { ...view }];
  return ranges[position === "absolute" || position === "fixed" ? position : "flow"];
}

/** A page that does not scroll by itself may do so by script, in a box that fills the window. */
function scrolls({ name }: LayoutNode, box: Rect, style: Style, own: Range[], view: Rect): boolean {
  if (name === "HTML" || (name === "BODY" && own.length > 0)) return false;
  const fillsWindow = box.top <= view.top && box.bottom >= view.bottom;
  return (fillsWindow ? /auto|scroll|hidden/ : /auto|scroll/).test(style["overflow-y"]);
}

function placeInside(node: LayoutNode, style: Style, outer: Place, flow: Range[]): Place {
  const holdsFixed = style.transform !== "none";
  // The browser numbers such a layer after its context, and paints it before the context's content.
  const isBelow = node.isStackingContext && Number(style["z-index"]) < 0;
  const effects = ["filter", "rotate", "clip-path", "mask-image"] as const;
  return {
    ranges: {
      flow,
      absolute: holdsFixed || style.position !== "static" ? flow : outer.ranges.absolute,
      fixed: holdsFixed ? flow : outer.ranges.fixed,
    },
    below: isBelow ? [...outer.below, outer.context - 0.5] : outer.below,
    context: node.isStackingContext ? node.paintOrder : outer.context,
    isSolid:
      outer.isSolid &&
      style.opacity === "1" &&
      style.clip === "auto" &&
      style["mix-blend-mode"] === "normal" &&
      UPRIGHT.test(style.transform) &&
      effects.every((effect) => style[effect] === "none"),
  };
}

/** The page's own background lies under everything, and an inline box fills only its lines. */
function isFilled(name: string, style: Style): boolean {
  return (
    !["HTML", "BODY"].includes(name) &&
    style.display !== "inline" &&
    style.visibility === "visible" &&
    !/text|content/.test(style["background-clip"]) &&
    OPAQUE.test(style["background-color"])
  );
}

function isAbove(one: Depth, other: Depth): boolean {
  const at = one.findIndex((step, index) => step !== other[index]);
  return at !== -1 && one[at]! > other[at]!;
}

/** The cover must stay where it is, and reach over every place that the letters can be scrolled to. */
function hides({ box, ranges: own }: Cover, letters: Rect, ranges: Range[]): boolean {
  if (own.some((range, index) => range !== ranges[index])) return false;
  const { left, right, top, bottom } = ranges
    .slice(own.length)
    .reduceRight<Rect>((reach, range) => ({ ...reach, ...range }), letters);
  return box.left <= left && box.right >= right && box.top <= top && box.bottom >= bottom;
}

/** A line's box is a little larger than its letters. */
function middleOf({ left, right, top, bottom }: Rect): Rect {
  const margin = (bottom - top) / 4;
  return { left: left + 1, right: right - 1, top: top + margin, bottom: bottom - margin };
}

function withoutScrollBars(box: Rect): Rect {
  return { ...box, right: box.right - SCROLL_BAR, bottom: box.bottom - SCROLL_BAR };
}
