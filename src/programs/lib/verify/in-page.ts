/** Source text that the verifier runs in a page. */

/** Busy sites may never finish loading, and are readable long before. */
export const LOADED = `document.readyState === "complete" || new Promise((done) => {
  addEventListener("load", () => done(true));
  setTimeout(done, 5000, false);
})`;

/** `innerText` leaves out what is hidden, but also shadow trees and frames. */
export const VISIBLE_TEXT = `(function textOf(root) {
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const rendered = (element) => shown(element) || getComputedStyle(element).display === "contents";
  const own = root.nodeType === Node.DOCUMENT_NODE ? [root.body ?? root.documentElement] : [...root.childNodes];
  const texts = own.map((node) => {
    if (node?.nodeType === Node.TEXT_NODE) return node.data;
    return node?.nodeType === Node.ELEMENT_NODE && rendered(node) ? (node.innerText ?? node.textContent) : "";
  });
  for (const element of root.querySelectorAll("*")) {
    const inner = element.shadowRoot ?? element.contentDocument;
    if (inner && rendered(element)) texts.push(textOf(inner));
  }
  return texts.join("\\n");
})(document)`;

/** A promise, a function and an empty list are all truthy, and would pass on any page. */
export const JUDGE_VALUE = `async function () {
  let value = await this;
  if (typeof value === "function") value = await value();
  const isList = Array.isArray(value) || value instanceof NodeList || value instanceof HTMLCollection;
  if (isList) return { ok: value.length > 0, saw: "a list of " + value.length };
  return { ok: Boolean(value), saw: typeof value === "string" ? JSON.stringify(value) : String(value) };
}`;

/** The browser counts real input by itself, so nothing has to be added to the page. */
export const INPUT_COUNT = `["pointerdown", "keydown", "input"].reduce(
  (sum, type) => sum + performance.eventCounts.get(type), 0)`;
