/** The browser's layout of a page as a tree, with shadow trees and frames where they are drawn. */
import type { Protocol } from "devtools-protocol";

export const STYLES = [
  "display",
  "visibility",
  "opacity",
  "filter",
  "content-visibility",
  "position",
  "transform",
  "overflow-x",
  "overflow-y",
  "clip",
  "clip-path",
  "font-size",
  "-webkit-text-fill-color",
  "-webkit-text-stroke-width",
  "text-shadow",
  "background-color",
  "background-image",
  "background-clip",
  "direction",
  "flex-direction",
  "order",
  "z-index",
  "rotate",
  "mask-image",
  "mix-blend-mode",
] as const;

export type Style = Record<(typeof STYLES)[number], string>;

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A text that is laid out, with a box for each line that it runs over. */
export interface Run {
  text: string;
  lines: Rect[];
}

export interface LayoutNode {
  /** The browser's `backendNodeId`. */
  id: number;
  /** In capitals, or such as `#text` and `::after`. */
  name: string;
  attributes: Map<string, string>;
  /** None, for a node that has no box of its own. */
  box?: Rect;
  style?: Style;
  /** The place of its layer in the browser's walk of the layers. */
  paintOrder: number;
  isStackingContext: boolean;
  runs: Run[];
  /** Of a text node. */
  value: string;
  selected: boolean;
  children: LayoutNode[];
  /** The document of a frame that the same process draws. */
  frame?: LayoutDocument;
}

export interface LayoutDocument {
  root: LayoutNode;
  nodes: LayoutNode[];
  viewport: Rect;
  /** All that can be scrolled to. */
  content: { width: number; height: number };
}

type Snapshot = Protocol.DOMSnapshot.CaptureSnapshotResponse;

/** The page's own document comes first. */
export function documentsOf({ documents, strings }: Snapshot): LayoutDocument[] {
  const all = documents.map((document) => documentOf(document, strings));
  documents.forEach(({ nodes: { contentDocumentIndex: frames } }, place) => {
    frames?.index.forEach((node, at) => (all[place]!.nodes[node]!.frame = all[frames.value[at]!]));
  });
  return all;
}

function documentOf(
  document: Protocol.DOMSnapshot.DocumentSnapshot,
  strings: string[],
): LayoutDocument {
  const { nodes: table, layout, textBoxes } = document;
  const text = (index = -1): string => strings[index] ?? "";
  const selected = new Set(table.optionSelected?.index);
  const nodes = (table.backendNodeId ?? []).map((id, index): LayoutNode => {
    const pairs = table.attributes?.[index] ?? [];
    const attributes = new Map<string, string>();
    for (let at = 0; at < pairs.length; at += 2)
      attributes.set(text(pairs[at]), text(pairs[at + 1]));
    const name = text(table.nodeName?.[index]).replace(/^\w+/, (tag) => tag.toUpperCase());
    const value = text(table.nodeValue?.[index]);
    const unpainted = { paintOrder: 0, isStackingContext: false, runs: [], children: [] };
    return { id, name, attributes, value, selected: selected.has(index), ...unpainted };
  });
  table.parentIndex?.forEach((parent, index) => nodes[parent]?.children.push(nodes[index]!));

  const stacking = new Set(layout.stackingContexts.index);
  const runs = layout.nodeIndex.map((index, place) => {
    const node = nodes[index]!;
    const values = layout.styles[place] ?? [];
    node.box ??= rectOf(layout.bounds[place]);
    node.paintOrder = layout.paintOrders?.[place] ?? 0;
    node.isStackingContext ||= stacking.has(place);
    if (values.length > 0) {
      node.style ??= Object.fromEntries(
        STYLES.map((name, at) => [name, text(values[at])]),
      ) as Style;
    }
    const run: Run = { text: text(layout.text[place]), lines: [] };
    if (run.text) node.runs.push(run);
    return run;
  });
  textBoxes.layoutIndex.forEach((place, at) =>
    runs[place]?.lines.push(rectOf(textBoxes.bounds[at])),
  );

  const root = nodes[0]!;
  const [left, top] = [document.scrollOffsetX ?? 0, document.scrollOffsetY ?? 0];
  const size = root.box ?? rectOf();
  const viewport = rectOf([left, top, size.right - size.left, size.bottom - size.top]);
  const content = { width: document.contentWidth ?? 0, height: document.contentHeight ?? 0 };
  return { root, nodes, viewport, content };
}

export function inReadingOrder({ name, attributes, style, children }: LayoutNode): LayoutNode[] {
  if (name === "DETAILS" && !attributes.has("open")) {
    return children.filter((child) => child.name === "SUMMARY").slice(0, 1);
  }
  const isAfter = (child: LayoutNode): number => Number(child.name === "::after");
  const ordered = children.toSorted((a, b) => isAfter(a) - isAfter(b));
  if (!style || !/flex|grid/.test(style.display)) return ordered;
  const orderOf = (child: LayoutNode): number =>
    child.name === "#text" ? 0 : Number(child.style?.order ?? 0);
  ordered.sort((a, b) => orderOf(a) - orderOf(b));
  const isReversed = style.display.includes("flex") && style["flex-direction"].endsWith("reverse");
  return isReversed ? ordered.reverse() : ordered;
}

function rectOf([left = 0, top = 0, width = 0, height = 0]: number[] = []): Rect {
  return { left, top, right: left + width, bottom: top + height };
}

export function overlap(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** Text for screen readers is kept in a box of one pixel. */
export function hasRoom({ left, top, right, bottom }: Rect): boolean {
  return right - left > 1 && bottom - top > 1;
}
