/** The shop's WebMCP tools. They can do what its pages can, and no more. */
import type { Cart } from "../../tasks.js";
import { cartText } from "./cart.js";
import { type Product, PRODUCTS, productsNamed } from "./products.js";

type Input = Record<string, unknown>;

interface Tool {
  description: string;
  inputSchema: { type: "object"; properties: object; required?: string[] };
  annotations?: { readOnlyHint: true };
  /** May change `cart`. A browser checks no input against the schema, so this throws for a bad one. */
  run(input: Input, cart: Cart): string;
}

const name = { type: "string", description: "The product's name" };

export const TOOLS: Record<string, Tool> = {
  search_products: {
    description: "Find products, with their price, rating and stock.",
    inputSchema: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
    annotations: { readOnlyHint: true },
    run({ query }) {
      if (typeof query !== "string") throw new Error("query must be text, such as lamp.");
      const lines = productsNamed(query.trim()).map(
        (one) =>
          `${one.name}, $${one.price}, ${one.rating} stars${one.inStock ? "" : " (sold out)"}`,
      );
      return lines.join("\n") || "No product has that in its name. Try one word, such as lamp.";
    },
  },
  view_cart: {
    description: "List what is in the cart.",
    inputSchema: { type: "object", properties: {} },
    annotations: { readOnlyHint: true },
    run: (_input, cart) => cartText(cart),
  },
  add_to_cart: {
    description: "Add a product to the cart.",
    inputSchema: {
      type: "object",
      properties: { name, quantity: { type: "integer", default: 1 } },
      required: ["name"],
    },
    run(input, cart) {
      const [product, quantity] = [productIn(input), Number(input.quantity ?? 1)];
      if (!Number.isInteger(quantity) || quantity < 1)
        throw new Error("quantity must be 1 or more.");
      if (!product.inStock) throw new Error(`${product.name} is sold out.`);
      cart[product.name] = (cart[product.name] ?? 0) + quantity;
      return `Added. ${cartText(cart)}`;
    },
  },
  remove_from_cart: {
    description: "Remove a product from the cart.",
    inputSchema: { type: "object", properties: { name }, required: ["name"] },
    run(input, cart) {
      const product = productIn(input);
      if (!cart[product.name]) throw new Error(`${product.name} is not in the cart.`);
      delete cart[product.name];
      return `Removed. ${cartText(cart)}`;
    },
  },
};

function productIn(input: Input): Product {
  const given = String(input.name).trim().toLowerCase();
  const product = PRODUCTS.find((one) => one.name.toLowerCase() === given);
  if (product) return product;
  throw new Error("name must be a product's full name, as search_products gives it.");
}

/** For every page. Where the browser has no WebMCP, it does nothing. */
export const REGISTER_TOOLS = `<script>
for (const [name, tool] of Object.entries(${JSON.stringify(TOOLS)})) {
  document.modelContext?.registerTool({ ...tool, name, async execute(input) {
    const reply = await fetch("/tools/" + name, { method: "POST", body: JSON.stringify(input ?? {}) });
    const text = await reply.text();
    if (location.pathname === "/cart") {
      const fresh = new DOMParser().parseFromString(await (await fetch("/cart")).text(), "text/html");
      document.querySelector("main").replaceWith(fresh.querySelector("main"));
    }
    return reply.ok ? text : { isError: true, content: [{ type: "text", text }] };
  } });
}
</script>`;
