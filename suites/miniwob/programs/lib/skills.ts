/** The requests that the scripted agent understands. It is given the snapshot, and nothing else. */
import type { Browser, Item } from "./browsers.js";

interface Page {
  /** The elements with a role, in order. */
  all(role: string): Item[];
  /** The pieces of plain text, in order. */
  texts: string[];
  click(role: string, name: string): Promise<unknown>;
  /** Types one value into each text box in turn, then presses the page's first button. */
  submit(...values: string[]): Promise<unknown>;
  browser: Browser;
}

type Skill = [request: RegExp, solve: (page: Page, ...words: string[]) => Promise<unknown>];

const SKILLS: Skill[] = [
  [/^Click on the "(.+?)" button\./, (page, name) => page.click("button", name)],
  [/^Close the dialog box by clicking the "x"\./, (page) => page.click("button", "Close")],
  [/^Click on (Tab #\d+)\./, (page, name) => page.click("link", name)],
  [/^Focus into the textbox\./, (page) => page.click("textbox", "")],
  [
    /^Select (.+?) from the list and click Submit\./,
    async (page, option) => {
      await page.browser.choose(page.all("combobox")[0]!, option);
      await page.submit();
    },
  ],
  [
    /^Select ([\w, ]+?) and click Submit\./,
    async (page, list) => {
      const role = page.all("radio").length > 0 ? "radio" : "checkbox";
      for (const name of list === "nothing" ? [] : list.split(", ")) await page.click(role, name);
      await page.submit();
    },
  ],
  [/^Enter "(.+?)" into the text field/, (page, text) => page.submit(text)],
  [/^Enter the password "(.+?)" into both/, (page, password) => page.submit(password, password)],
  [
    /^Enter the username "(.+?)" and the password "(.+?)"/,
    (page, user, password) => page.submit(user, password),
  ],
  [
    /^Enter the value of (.+?) into the text field/,
    (page, key) => page.submit(page.texts[page.texts.lastIndexOf(key) + 1] ?? ""),
  ],
  [
    /^Solve the math problem.*?(-?\d+) ([-+x]) (-?\d+) =/,
    (page, left, sign, right) => {
      const [a, b] = [Number(left), Number(right)];
      return page.submit(String(sign === "x" ? a * b : sign === "+" ? a + b : a - b));
    },
  ],
];

/** Does what the page asks, and gives the request. Undefined for one that it does not understand. */
export async function solve(browser: Browser): Promise<string | undefined> {
  const page = pageOf(browser, await browser.look());
  // chrome-devtools-mcp breaks a sentence wherever its style changes.
  const text = page.texts.join("");
  for (const [request, skill] of SKILLS) {
    const [asked, ...words] = request.exec(text) ?? [];
    if (asked === undefined) continue;
    await skill(page, ...words);
    return asked;
  }
  return undefined;
}

function pageOf(browser: Browser, items: Item[]): Page {
  const all = (role: string): Item[] => items.filter((item) => item.role === role);
  const shown = (item: Item | undefined, what: string): Item => {
    if (!item) throw new Error(`The page shows no ${what}.`);
    return item;
  };
  return {
    browser,
    all,
    texts: all("").map(({ name }) => name),
    click(role, name) {
      const item = all(role).find((candidate) => candidate.name === name);
      return browser.click(shown(item, `${role} "${name}"`));
    },
    async submit(...values) {
      for (const [index, value] of values.entries()) {
        await browser.type(shown(all("textbox")[index], "text box"), value);
      }
      await browser.click(shown(all("button")[0], "button"));
    },
  };
}
