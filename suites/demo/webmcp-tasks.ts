/** The tasks that the `webmcp` benchmark has beside the demo's. The first four take one tool call. */
import type { DemoTask } from "./tasks.js";

const CART = { "Crane Floor Lamp": 1, "Reed Gel Pen": 4, "Slate Mug": 2 };

export const WEBMCP_TASKS: DemoTask[] = [
  {
    id: "add-one",
    goal: 'Add the product "Clay Mug" to the cart.',
    expectedCart: { "Clay Mug": 1 },
  },
  {
    id: "add-three",
    goal: 'Add the product "Reed Gel Pen" to the cart, with quantity 3.',
    expectedCart: { "Reed Gel Pen": 3 },
  },
  {
    id: "remove-one",
    goal: 'Remove the product "Slate Mug" from the cart.',
    startCart: CART,
    expectedCart: { "Crane Floor Lamp": 1, "Reed Gel Pen": 4 },
  },
  {
    id: "find-price",
    goal: 'Search for the product "Oak Lounge Chair". What is its price?',
    expectedCart: {},
    // Listing every chair's price is no answer.
    answer: { answer: ["320"], answer_not: ["129", "140"] },
    solution: String.raw`await page.goto("/?q=Oak");
return /\$\d+/.exec(await page.getByRole("listitem").innerText())[0];`,
  },
  {
    id: "cart-cost",
    goal: "What does everything in the cart cost together, in dollars? Change nothing.",
    startCart: CART,
    expectedCart: CART,
    answer: { answer: ["127"] },
    solution: String.raw`await page.goto("/cart");
const lines = [...(await page.locator("main").innerText()).matchAll(/\$(\d+), quantity (\d+)/g)];
return String(lines.reduce((sum, [, price, quantity]) => sum + price * quantity, 0));`,
  },
  {
    id: "lower-quantity",
    goal: "The cart holds too many pens. Leave just one of them in it, and keep everything else.",
    startCart: CART,
    expectedCart: { ...CART, "Reed Gel Pen": 1 },
  },
];
