/** A cart as text: on its page, from its tools and in its file. */
import type { Cart } from "../../tasks.js";
import { PRODUCTS, type Product } from "./products.js";

export function cartLines(cart: Cart): Map<Product, string> {
  const held = PRODUCTS.filter(({ name }) => cart[name]);
  return new Map(
    held.map((one) => [one, `${one.name}, $${one.price}, quantity ${cart[one.name]}`]),
  );
}

export function cartTotal(cart: Cart): string {
  return `Items in all: ${Object.values(cart).reduce((sum, quantity) => sum + quantity, 0)}`;
}

export function cartText(cart: Cart): string {
  return ["The cart holds:", ...cartLines(cart).values(), cartTotal(cart)].join("\n");
}

/** Equal carts give equal text, in whatever order they were filled. */
export function cartFile(cart: Cart): string {
  return JSON.stringify({ cart: Object.fromEntries(Object.entries(cart).sort()) });
}
