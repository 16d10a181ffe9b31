/** The text of a tab that a person would see, in reading order, from the browser's own layout. */
import type { Cdp } from "../cdp.js";
import { inTab } from "../tab.js";
import { coverTest } from "./covers.js";
import { documentsOf, inReadingOrder, STYLES } from "./layout.js";
import type { LayoutDocument, LayoutNode, Rect } from "./layout.js";
import { shows, sightsIn } from "./sight.js";

/** A text with its first and last line, a break, or a frame that another process draws. */
type Piece = Words | string | { frame: number };

interface Words {
  text: string;
  first: Rect;
  last: Rect;
  size: number;
}

/** Boxes of their own, which nobody reads as part of the word beside them. */
const APART = new Set(["BUTTON", "TD", "TH", "IMG", "SVG", "INPUT", "SELECT", "TEXTAREA"]);
/** A narrower gap, in ems, is no space. */
const WORD_GAP = 0.15;

/** Asking where something is makes the browser lay it out, and changes nothing in the page. */
const LAY_OUT = `function () {
  for (const element of [this, ...this.querySelectorAll("*")]) element.getClientRects();
  const range = document.createRange();
  range.selectNodeContents(this);
  range.getClientRects();
}`;

export function visibleText(cdp: Cdp, targetId: string): Promise<string> {
  return inTab(cdp, targetId, async (session) => {
    const send: Cdp["send"] = (method, params) => cdp.send(method, params, session);
    const pieces: Piece[] = [];
    readDocument(await layoutOf(send), pieces);
    const parts = pieces.map(async (piece) => {
      if (typeof piece === "string" || !("frame" in piece)) return piece;
      const ask = { backendNodeId: piece.frame };
      const { node } = await send("DOM.describeNode", ask);
      // A frame that has not loaded, or has just gone, shows nothing.
      return `\n${await visibleText(cdp, node.frameId ?? "").catch(() => "")}\n`;
    });
    return joined(await Promise.all(parts));
  });
}

/** The browser skips the layout of `content-visibility: auto` until it is scrolled to. */
async function layoutOf(send: Cdp["send"], asked = new Set<number>()): Promise<LayoutDocument> {
  const documents = documentsOf(
    await send("DOMSnapshot.captureSnapshot", {
      computedStyles: [...STYLES],
      includePaintOrder: true,
    }),
  );
  const skipped = documents
    .flatMap(({ nodes }) => nodes)
    .filter(({ id, name }) => !asked.has(id) && !/^[#:]/.test(name))
    .filter(({ style }) => style?.["content-visibility"] === "auto");
  if (skipped.length === 0) return documents[0]!;
  const asks = skipped.map(async ({ id: backendNodeId }) => {
    asked.add(backendNodeId);
    const { object } = await send("DOM.resolveNode", { backendNodeId });
    await send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration: LAY_OUT,
    });
  });
  await Promise.allSettled(asks);
  return layoutOf(send, asked);
}

function readDocument(page: LayoutDocument, pieces: Piece[]): void {
  const sights = sightsIn(page);
  const isCovered = coverTest(page, sights);
  const visit = (node: LayoutNode): void => {
    const { box, style, name } = node;
    const sight = sights.get(node);
    // The number of a list's item is no part of what the item says.
    if (!sight || name === "::marker") return;
    const isSeen = (lines: Rect[]): boolean => {
      const open = lines.filter((line) => !isCovered(node, line));
      return style !== undefined && shows(open, style, sight, page);
    };
    const isApart = box !== undefined && APART.has(name);
    if (isApart) pieces.push("\t");
    for (const { text, lines } of node.runs) {
      const [first, last] = [lines[0], lines.at(-1)];
      if (!text.trim()) pieces.push(name === "BR" ? "\n" : " ");
      else if (first && last && style && isSeen(lines)) {
        pieces.push({ text, first, last, size: parseFloat(style["font-size"]) });
      }
    }
    if (!["IFRAME", "FRAME", "INPUT", "SELECT", "TEXTAREA"].includes(name)) {
      inReadingOrder(node).forEach(visit);
    } else if (box && isSeen([box])) {
      pieces.push(" ");
      if (node.frame) readDocument(node.frame, pieces);
      else pieces.push(name.endsWith("FRAME") ? { frame: node.id } : labelOf(node));
      pieces.push(" ");
    }
    if (isApart) pieces.push("\t");
  };
  pieces.push("\n");
  visit(page.root);
  pieces.push("\n");
}

/** What a control says. What was typed into a field is left out: typing a text is not saving it. */
function labelOf({ name, attributes, children }: LayoutNode): string {
  const textOf = (node: LayoutNode): string => node.value + node.children.map(textOf).join("");
  if (name === "SELECT") {
    const isList = attributes.has("multiple") || Number(attributes.get("size")) > 1;
    const options = children.flatMap((child) =>
      child.name === "OPTGROUP" ? child.children : child,
    );
    const shown = options.filter((one) => one.name === "OPTION" && (isList || one.selected));
    return shown.map(textOf).join("\n");
  }
  const isButton = /^(?:submit|button|reset)$/i.test(attributes.get("type") ?? "");
  return isButton ? (attributes.get("value") ?? "") : "";
}

function joined(pieces: (Words | string)[]): string {
  let [text, before]: [string, Words?] = [""];
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    else {
      text += (before ? gapBetween(before, piece) : "") + piece.text.replace(/[ \t\r\n]+/g, " ");
      before = piece;
    }
  }
  return text
    .replace(/ +/g, " ")
    .replace(/ ?\t[ \t]*/g, "\t")
    .replace(/\t? ?\n\s*/g, "\n")
    .trim();
}

/** Two texts are one word only if they touch on one line, whatever their elements are. */
function gapBetween(before: Words, next: Words): string {
  const [a, b] = [before.last, next.first];
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  if (shared < Math.min(a.bottom - a.top, b.bottom - b.top) / 2) return "\n";
  // Such as the raised cents of a price.
  const isOtherFigure =
    before.size !== next.size && /\d$/.test(before.text) && /^\d/.test(next.text);
  const gap = Math.max(b.left - a.right, a.left - b.right);
  if (isOtherFigure) return "\n";
  // A wide gap parts columns, and "3", "250" in two columns must not read as 3 250.
  return gap > next.size * WORD_GAP ? (gap > next.size ? "\t" : " ") : "";
}
