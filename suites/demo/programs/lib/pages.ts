/** The shop's two pages. */
import type { Cart } from "../../tasks.js";
import { cartLines, cartTotal } from "./cart.js";
import { type Product, productsNamed } from "./products.js";
import { REGISTER_TOOLS } from "./tools.js";

const PAGE_SIZE = 4;

/**
 * In a narrow window the filters fold away behind a button, and the pager is lost: a layout bug.
 * The type is large, so that a small screenshot can be read.
 */
const STYLE = `
  body { font: 28px sans-serif; margin: 0 32px; color: #1f2937 }
  nav { margin: 0 -32px 20px; padding: 14px 32px; background: #1f2937; text-align: right }
  nav a { color: white }
  h1 { margin: 20px 0 8px; font-size: 40px }
  input, button { padding: 6px 14px; border: 2px solid #9ca3af; border-radius: 8px; font: inherit }
  input:not([type]) { width: 180px }
  ul { margin: 0; padding: 0 }
  li { display: flex; justify-content: space-between; align-items: center; gap: 16px;
    padding: 10px 0; border-bottom: 2px solid #e5e7eb }
  p, #pager { display: inline-block; margin: 28px 32px 0 0 }
  #pager { padding: 16px 40px; border-radius: 10px; background: #1d4ed8; color: white;
    font-size: 36px; font-weight: bold; text-decoration: none }
  #show-filters { display: none }
  @media (max-width: 800px) {
    #show-filters { display: inline }
    #filters:not(.open), #pager { display: none }
  }`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function page(title: string, query: URLSearchParams, body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
<style>${STYLE}</style>
<nav><a href="/cart">Cart</a></nav>
<form action="/">
  <input name="q" aria-label="Search" value="${escaped(query.get("q") ?? "")}">
  <button type="button" id="show-filters" onclick="filters.className = 'open'">Filters</button>
  <span id="filters">
    <label><input type="checkbox" name="stock"> In stock only</label>
    <input name="rating" aria-label="Least rating">
    <input name="price" aria-label="Highest price">
  </span>
  <button>Go</button>
</form>
<main><h1>${title}</h1>${body}</main>${REGISTER_TOOLS}`;
}

function button(action: "add" | "remove", { name }: Product): string {
  const label = action === "add" ? "Add" : "Remove";
  return `<form method="post" action="/${action}"><input type="hidden" name="name" value="${name}">
<button aria-label="${label} ${name}">${label}</button></form>`;
}

export function searchPage(query: URLSearchParams): string {
  const found = productsNamed(query.get("q") ?? "").filter(
    ({ price, rating, inStock }) =>
      (inStock || !query.get("stock")) &&
      rating >= Number(query.get("rating")) &&
      price <= (Number(query.get("price")) || Infinity),
  );
  const number = Number(query.get("page")) || 1;
  const items = found.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE).map((product) => {
    const offer = product.inStock ? button("add", product) : " (sold out)";
    return `<li>${product.name}, $${product.price}, ${product.rating} stars${offer}</li>`;
  });
  const next = new URLSearchParams({ ...Object.fromEntries(query), page: String(number + 1) });
  const more = found.length > number * PAGE_SIZE;
  const pager = more ? `<a id="pager" href="/?${escaped(next.toString())}">Next page</a>` : "";
  const count = `<p>Showing ${items.length} of ${found.length}</p>`;
  return page("Products", query, `<ul>${items.join("")}</ul>${count}${pager}`);
}

export function cartPage(cart: Cart): string {
  const items = [...cartLines(cart)].map(
    ([product, line]) => `<li>${line} ${button("remove", product)}</li>`,
  );
  const body = `<ul>${items.join("")}</ul><p>${cartTotal(cart)}</p>`;
  return page("Your cart", new URLSearchParams(), body);
}
