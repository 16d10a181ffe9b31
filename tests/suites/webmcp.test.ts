/** `bench check webmcp` does each task on the pages. This does each with the shop's tools. */
import { execaSync } from "execa";
import { expect, it } from "vitest";
import { TaskBuilder } from "../../src/prepare/builder.js";
import { KINDS } from "../../src/tasks/checks/kinds.js";
import { cartFile } from "../../suites/demo/programs/lib/cart.js";
import { TOOLS } from "../../suites/demo/programs/lib/tools.js";
import { openCatalog } from "../../src/catalog/catalog.js";
import { scratch, testEnv, testHost } from "../support/scratch.js";

const { plugin: suite } = await openCatalog(testHost()).suite("demo", "test");
const context = { args: { set: "webmcp", time_limit_seconds: 1 } };

const add = (name: string, quantity?: unknown) => ["add_to_cart", { name, quantity }];
const remove = (name: string) => ["remove_from_cart", { name }];
const search = (query: string) => ["search_products", { query }];

const CALLS = {
  "add-one": [add(" clay mug", null)],
  "add-three": [add("Reed Gel Pen", "3")],
  "remove-one": [remove("Slate Mug")],
  "find-price": [search("Oak Lounge Chair")],
  "cart-cost": [["view_cart", {}]],
  "lower-quantity": [remove("Reed Gel Pen"), add("Reed Gel Pen")],
  "search-lamp": [search("lamp"), add("Heron Desk Lamp")],
  "search-chair": [search("chair"), add("Alder Task Chair")],
  "search-pen": [search("pen"), add("Reed Gel Pen")],
  "cart-two-items": [add("Quill Fountain Pen"), add("Fern Dot Notebook", 2)],
  "cart-remove": [remove("Crane Floor Lamp")],
  "cart-swap": [remove("Oak Lounge Chair"), add("Birch Folding Chair")],
  "second-page-mug": [search("mug"), add("Tin Camp Mug")],
  "second-page-notebook": [search("notebook"), add("Willow Sketch Notebook")],
};

it.each(await suite.tasks(context))("$id passes with the right calls alone", async (info) => {
  const task = new TaskBuilder(info);
  await suite.generate(task, context);
  const file = (name: string) =>
    JSON.parse([...task.files].find(([path]) => path.endsWith(`/${name}`))[1].source);
  const { command, answer } = file("expect.json").expect;
  const { cart } = file("cart.json");
  const wanted = KINDS.command.wanted(command[0]);
  const holds = () => {
    const env = testEnv({ BENCH_TASK: scratch({ "cart.json": cartFile(cart) }) });
    const options = { env, extendEnv: false, reject: false };
    const { failed, stdout: saw } = execaSync("bash", ["-c", command[0]], options);
    expect(saw).toMatch(/^a cart with (nothing|(\d x [\w ]+(, |$))+)$/);
    expect(saw === wanted).toBe(!failed);
    return !failed;
  };
  expect(holds()).toBe(answer !== undefined);
  for (const [tool, input] of CALLS[info.id]) TOOLS[tool].run(input, cart);
  expect(holds()).toBe(true);
  TOOLS.add_to_cart.run({ name: "Moss Mug" }, cart);
  expect(holds()).toBe(false);
});

it.each([
  [add("Cedar Mesh Chair"), /sold out/],
  [add("Clay Mug", 0), /quantity/],
  [add("Clay Mug", 1.5), /quantity/],
  [["add_to_cart", { product: "Clay Mug" }], /full name/],
  [remove("Clay Mug"), /not in the cart/],
  [["search_products", { query: null }], /query/],
])("refuses %j", ([tool, input], message) => {
  expect(() => TOOLS[tool].run(input, {})).toThrow(message);
});

it("finds every product in one call, with what the tasks ask about", () => {
  const lamps = TOOLS.search_products.run({ query: "LAMP" }, {});
  expect(lamps).toContain("Finch Night Lamp, $19, 4.5 stars (sold out)\nHeron Desk Lamp, $32, 4.3");
  expect(TOOLS.search_products.run({ query: "mug" }, {}).split("\n")).toHaveLength(6);
});
