/** The demo's tasks. Each ends with a certain cart, which its checks look for. */

/** Quantities by product name. */
export type Cart = Record<string, number>;

/** Among the task's files, as `{ cart }`: the shop's whole state. */
export const CART_FILE = "cart.json";

/** One thing for the scripted agent to do. It names no answer: the agent must read the pages. */
export type Errand =
  | {
      buy: "cheapest" | "best rated";
      search: string;
      inStock?: true;
      minRating?: number;
      maxPrice?: number;
    }
  | { add: string; quantity: number }
  | { remove: "dearest" };

export interface DemoTask {
  id: string;
  goal: string;
  startCart?: Cart;
  expectedCart: Cart;
  /** The checks of the answer, where the goal asks a question. */
  answer?: { answer: string[]; answer_not?: string[] };
  /** Playwright code that finds that answer, for `bench check`. */
  solution?: string;
  errands?: Errand[];
}

export const TASKS: DemoTask[] = [
  {
    id: "search-lamp",
    goal: "Add to the cart the cheapest lamp that is in stock and rated 4 stars or more.",
    expectedCart: { "Heron Desk Lamp": 1 },
    errands: [{ buy: "cheapest", search: "lamp", inStock: true, minRating: 4 }],
  },
  {
    id: "search-chair",
    goal: "Add to the cart the best rated chair that is in stock and costs $150 or less.",
    expectedCart: { "Alder Task Chair": 1 },
    errands: [{ buy: "best rated", search: "chair", inStock: true, maxPrice: 150 }],
  },
  {
    id: "search-pen",
    goal: "Add to the cart the cheapest pen that is in stock.",
    expectedCart: { "Reed Gel Pen": 1 },
    errands: [{ buy: "cheapest", search: "pen", inStock: true }],
  },
  {
    id: "cart-two-items",
    goal: "Put two Fern Dot Notebooks and one Quill Fountain Pen in the cart.",
    expectedCart: { "Fern Dot Notebook": 2, "Quill Fountain Pen": 1 },
    errands: [
      { add: "Fern Dot Notebook", quantity: 2 },
      { add: "Quill Fountain Pen", quantity: 1 },
    ],
  },
  {
    id: "cart-remove",
    goal: "Remove the most expensive item from the cart, and leave the rest.",
    startCart: { "Reed Gel Pen": 3, "Crane Floor Lamp": 1, "Slate Mug": 1 },
    expectedCart: { "Reed Gel Pen": 3, "Slate Mug": 1 },
    errands: [{ remove: "dearest" }],
  },
  {
    id: "cart-swap",
    goal: "Replace the chair in the cart with one Birch Folding Chair.",
    startCart: { "Oak Lounge Chair": 1 },
    expectedCart: { "Birch Folding Chair": 1 },
    errands: [{ remove: "dearest" }, { add: "Birch Folding Chair", quantity: 1 }],
  },
  {
    id: "second-page-mug",
    goal: "Look through all the mugs, and add the cheapest to the cart.",
    expectedCart: { "Tin Camp Mug": 1 },
    errands: [{ buy: "cheapest", search: "mug" }],
  },
  {
    id: "second-page-notebook",
    goal: "Look through all the notebooks, and add the best rated to the cart.",
    expectedCart: { "Willow Sketch Notebook": 1 },
    errands: [{ buy: "best rated", search: "notebook" }],
  },
];

/** Playwright code that turns the cart that a task starts with into the one that it expects. */
export function cartSolution({ startCart = {}, expectedCart }: DemoTask): string {
  const click = (name: string): string =>
    `await page.getByRole("button", { name: "${name}" }).click();`;
  const differs = (name: string): boolean => startCart[name] !== expectedCart[name];
  const remove = (name: string): string => `await page.goto("/cart");
${click(`Remove ${name}`)}
await expect(page.getByText("${name}")).toBeHidden();
`;
  const add = (name: string): string => `await page.goto("/?q=${encodeURIComponent(name)}");
${click(`Add ${name}`)}
await page.waitForURL("**/cart");
`;
  return [
    ...Object.keys(startCart).filter(differs).map(remove),
    ...Object.keys(expectedCart)
      .filter(differs)
      .map((name) => add(name).repeat(expectedCart[name]!)),
  ].join("");
}
