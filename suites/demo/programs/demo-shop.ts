/** The demo's website, on `$PORT`. */
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json, text } from "node:stream/consumers";
import { taskFile } from "../../../src/programs/lib/task.js";
import { messageOf } from "../../../src/util/errors.js";
import { type Cart, CART_FILE } from "../tasks.js";
import { cartFile } from "./lib/cart.js";
import { cartPage, searchPage } from "./lib/pages.js";
import { PRODUCTS } from "./lib/products.js";
import { TOOLS } from "./lib/tools.js";

const server = createServer((request, response) => void answer(request, response));
server.listen(Number(process.env.PORT), process.env.HOST);

function readCart(): Cart {
  return (JSON.parse(readFileSync(taskFile(CART_FILE), "utf8")) as { cart: Cart }).cart;
}

function writeCart(cart: Cart): void {
  writeFileSync(taskFile(CART_FILE), cartFile(cart));
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://shop");
  const tool = Object.entries(TOOLS).find(([name]) => pathname === `/tools/${name}`)?.[1];
  if (request.method === "POST" && tool) {
    try {
      const input = (await json(request)) as Record<string, unknown>;
      const cart = readCart();
      const output = tool.run(input, cart);
      writeCart(cart);
      response.end(output);
    } catch (error) {
      response.writeHead(400).end(messageOf(error));
    }
    return;
  }
  if (request.method === "POST") {
    const name = new URLSearchParams(await text(request)).get("name");
    const product = PRODUCTS.find((candidate) => candidate.name === name);
    const cart = readCart();
    if (product && pathname === "/remove") delete cart[product.name];
    if (product?.inStock && pathname === "/add") cart[product.name] = (cart[product.name] ?? 0) + 1;
    writeCart(cart);
    response.writeHead(303, { location: "/cart" }).end();
    return;
  }
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
  response.end(pathname === "/cart" ? cartPage(readCart()) : searchPage(searchParams));
}
