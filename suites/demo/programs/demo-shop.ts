/** The demo's website. `start` serves it in the background and prints its address; `verify` scores it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { inTask, runMain, taskFile } from "../../../src/programs/lib/task.js";
import type { Cart } from "../tasks.js";
import { cartPage, searchPage } from "./lib/pages.js";
import { PRODUCTS } from "./lib/products.js";

const CART_FILE = taskFile("cart.json");

const readCart = (file: string): Cart => JSON.parse(readFileSync(file, "utf8")) as Cart;

runMain(() => {
  const command = { start, serve, verify }[process.argv[2] ?? ""];
  if (!command) throw new Error("Usage: demo-shop start|verify");
  return command();
});

async function start(): Promise<void> {
  const server = spawn(process.execPath, [process.argv[1] ?? "", "serve"], {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  server.once("exit", () => process.exit(1));
  const [port] = (await once(server, "message")) as [number];
  console.log(`http://127.0.0.1:${port}/`);
  server.disconnect();
  server.unref();
}

async function serve(): Promise<void> {
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.send?.((server.address() as AddressInfo).port);
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://shop");
  if (request.method === "POST") {
    const name = new URLSearchParams(await text(request)).get("name");
    const product = PRODUCTS.find((candidate) => candidate.name === name);
    const cart = readCart(CART_FILE);
    if (product && pathname === "/remove") delete cart[product.name];
    if (product?.inStock && pathname === "/add") cart[product.name] = (cart[product.name] ?? 0) + 1;
    writeFileSync(CART_FILE, JSON.stringify(cart));
    response.writeHead(303, { location: "/cart" }).end();
    return;
  }
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
  response.end(pathname === "/cart" ? cartPage(readCart(CART_FILE)) : searchPage(searchParams));
}

function verify(): void {
  const cart = readCart(CART_FILE);
  const expected = readCart(inTask("/tests/expected-cart.json"));
  const reward = isDeepStrictEqual(cart, expected) ? 1 : 0;
  writeFileSync(inTask("/logs/verifier/cart.json"), JSON.stringify({ cart, expected }));
  writeFileSync(inTask("/logs/verifier/reward.json"), JSON.stringify({ reward }));
}
