/** Source text that the verifier runs in a page. */

/** Busy sites may never finish loading, and are readable long before. */
export const LOADED = `document.readyState === "complete" || new Promise((done) => {
  addEventListener("load", () => done(true));
  setTimeout(done, 5000, false);
})`;

/** A promise, a function and an empty list are all truthy, and would pass on any page. */
export const JUDGE_VALUE = `async function () {
  let value = await this;
  if (typeof value === "function") value = await value();
  const isList = Array.isArray(value) || value instanceof NodeList || value instanceof HTMLCollection;
  if (isList) return { ok: value.length > 0, saw: "a list of " + value.length };
  return { ok: Boolean(value), saw: typeof value === "string" ? JSON.stringify(value) : String(value) };
}`;
