/** The sample tasks that `bench init` writes, without their schema line. */

/** For Kernel's browsers, whose point is the open web. */
export const LIVE_TASKS = `# A practice shop made for automated visitors. Replace it with a site that matters to you.
# To start your own site in every trial: serve = { folder = "site" }, with start_url = "/".
start_url = "https://books.toscrape.com/"
${tasksOf({
  cheapest: ["The Road to Little Dribbling", "23.21"],
  book: "A Light in the Attic",
  url: "/a-light-in-the-attic_",
  details: ".product_main",
})}`;

/** For a Chromium on this machine: a first run then depends on no other site. */
export const SERVED_TASKS = `# Every trial gets a fresh copy of the practice shop in site/.
# For a live site, remove serve and give its address: start_url = "https://...".
serve = { folder = "site" }
start_url = "/"
${tasksOf({
  cheapest: ["Slow Trains North", "12.40"],
  book: "The Salt Garden",
  url: "title=The.+Salt",
  details: "main",
})}`;

interface Shop {
  cheapest: [title: string, price: string];
  /** A book of which 22 are in stock, and a pattern for the address of its page. */
  book: string;
  url: string;
  /** The selector of a book's title, price and stock, on its own page. */
  details: string;
}

function tasksOf({ cheapest, book, url, details }: Shop): string {
  const read = (title: string): string =>
    `await page.getByRole("link", { name: "${title}" }).first().click();
await expect(page.locator("h1")).toContainText("${title}");
return page.locator("${details}").innerText();`;
  return `time_limit_seconds = 300

[[tasks]]
id = "cheapest-travel-book"
# Write goals in a user's words, and name no tool. Dates may be relative: {{today+28}}.
goal = "Find the cheapest book in the Travel category. Give me its full title and its price."
# Playwright code that does the task and returns the answer. "bench check" tests the task with it.
solution = '''
await page.getByRole("link", { name: "Travel", exact: true }).click();
${read(cheapest[0])}
'''

# The task succeeds when all of these hold. The agent never sees them.
[tasks.expect]
# Each is in the answer, as whole words or numbers. There is also answer_matches, for a pattern.
answer = [${cheapest.map((text) => `"${text}"`).join(", ")}]

[[tasks]]
id = "copies-in-stock"
goal = "Open the page of the book ${book}, and stay on it. How many are in stock?"
solution = '''
${read(book)}
'''

[tasks.expect]
answer = ["22"]
# These look at the tab last used. So does page_script, for JavaScript that must be true.
url_matches = '${url}'
page = ["In stock"]
`;
}

export const SITE = `<!doctype html>
<meta charset="utf-8" />
<title>Practice shop</title>
<nav>
  <a href="?">All books</a>
  <a href="?category=Travel">Travel</a>
  <a href="?category=Poetry">Poetry</a>
</nav>
<main></main>
<script>
  const books = [
    { title: "Islands by Ferry", category: "Travel", price: "18.90", stock: 4 },
    { title: "The Salt Garden", category: "Poetry", price: "9.50", stock: 22 },
    { title: "Slow Trains North", category: "Travel", price: "12.40", stock: 7 },
    { title: "A Year of Harbours", category: "Travel", price: "24.00", stock: 13 },
    { title: "Winter Sonnets", category: "Poetry", price: "11.25", stock: 9 },
  ];
  const asked = new URLSearchParams(location.search);
  const opened = books.find(({ title }) => title === asked.get("title"));
  const listed = books.filter(({ category }) => (asked.get("category") ?? category) === category);
  const link = ({ title }) => \`<a href="?\${new URLSearchParams({ title })}">\${title}</a>\`;
  document.querySelector("main").innerHTML = opened
    ? \`<h1>\${opened.title}</h1><p>$\${opened.price}</p><p>In stock: \${opened.stock}</p>\`
    : listed.map((book) => \`<p>\${link(book)} $\${book.price}</p>\`).join("");
</script>
`;
