/** The demo's scripted shopper. It knows its errands, and only what Playwright MCP shows it of the shop. */
import { runScripted, type Tools } from "../../../src/programs/lib/scripted.js";
import { FINALIZE_SERVER } from "../../../src/tasks/outcomes.js";
import { TASKS, type Errand } from "../tasks.js";

interface Offer {
  name: string;
  price: number;
  rating: number;
  page: string;
}

runScripted(async (tools) => {
  const browser = new Browser(tools);
  await browser.look();
  const done: string[] = [];
  for (const errand of TASKS.find(({ id }) => id === tools.task)?.errands ?? []) {
    done.push(await run(browser, errand));
  }
  const evidence = done.join(" ");
  const reasoning = "I did each errand with what the pages showed me.";
  await tools.call(FINALIZE_SERVER, "finalize", { evidence, reasoning, outcome: "success" });
  return evidence;
});

async function run(browser: Browser, errand: Errand): Promise<string> {
  if ("remove" in errand) {
    await browser.click('link "Cart"');
    const { name } = best(browser.offers(), (offer) => offer.price);
    await browser.click(`button "Remove ${name}"`);
    return `Removed ${name}.`;
  }
  if ("add" in errand) {
    for (let added = 0; added < errand.quantity; added++) {
      await browser.search(errand.add);
      await browser.click(`button "Add ${errand.add}"`);
    }
    return `Added ${errand.quantity} of ${errand.add}.`;
  }

  if (errand.inStock) {
    if (!browser.shows("checkbox")) await browser.click('button "Filters"');
    await browser.click('checkbox "In stock only"');
  }
  if (errand.minRating) await browser.type('textbox "Least rating"', String(errand.minRating));
  if (errand.maxPrice) await browser.type('textbox "Highest price"', String(errand.maxPrice));
  await browser.search(errand.search);
  const offers = browser.offers();
  while (browser.shows('link "Next page"')) {
    await browser.click('link "Next page"');
    offers.push(...browser.offers());
  }
  const choice = best(offers, ({ price, rating }) => (errand.buy === "cheapest" ? -price : rating));
  if (choice.page !== browser.url) await browser.act("browser_navigate", { url: choice.page });
  await browser.click(`button "Add ${choice.name}"`);
  return `Added ${choice.name}, the ${errand.buy} of the ${offers.length} I could see.`;
}

function best(offers: Offer[], merit: (offer: Offer) => number): Offer {
  const [first] = offers.toSorted((a, b) => merit(b) - merit(a));
  if (!first) throw new Error("The page lists no product.");
  return first;
}

/** The page as its latest accessibility snapshot shows it. Hidden elements are not in there. */
class Browser {
  private snapshot = "";

  constructor(private readonly tools: Tools) {}

  get url(): string {
    return /Page URL: (\S+)/.exec(this.snapshot)?.[1] ?? "";
  }

  shows(element: string): boolean {
    return this.snapshot.includes(`- ${element}`);
  }

  offers(): Offer[] {
    const rows = this.snapshot.matchAll(/([A-Z][\w ]+), \$(\d+), (?:([\d.]+) stars)?/g);
    return [...rows].map(([, name = "", price, rating]) => ({
      name,
      price: Number(price),
      rating: Number(rating),
      page: this.url,
    }));
  }

  async look(): Promise<void> {
    this.snapshot = await this.call("browser_snapshot", {});
  }

  async act(tool: string, args: Record<string, unknown>): Promise<void> {
    await this.call(tool, args);
    await this.look();
  }

  click(element: string): Promise<void> {
    return this.act("browser_click", this.locate(element));
  }

  async type(element: string, text: string): Promise<void> {
    await this.call("browser_type", { ...this.locate(element), text });
  }

  search(text: string): Promise<void> {
    return this.act("browser_type", { ...this.locate('textbox "Search"'), text, submit: true });
  }

  private locate(element: string): { element: string; target: string } {
    const line = this.snapshot.split("\n").find((candidate) => candidate.includes(`- ${element}`));
    const target = /\[ref=(\w+)\]/.exec(line ?? "")?.[1];
    if (!target) throw new Error(`The page shows no ${element}.`);
    return { element, target };
  }

  private async call(tool: string, args: Record<string, unknown>): Promise<string> {
    const { text, isError } = await this.tools.call("playwright", tool, args);
    if (isError) throw new Error(`${tool} failed: ${text}`);
    return text;
  }
}
