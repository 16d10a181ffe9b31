/** A cart in words, as its page and its tools show it. */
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
