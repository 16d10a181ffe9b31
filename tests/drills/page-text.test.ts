/** What the `page` check reads, on many pages in one Chromium. */
import { readFileSync } from "node:fs";
import { type BrowserContext, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { type Cdp, connectCdp } from "../../src/programs/lib/cdp.js";
import { visibleText } from "../../src/programs/lib/page-text/read.js";
import { frontTab } from "../../src/programs/lib/tab.js";
import { serve } from "../support/http.js";
import { scratch, testEnv } from "../support/scratch.js";

const shadow = (html: string, mode = "open") =>
  `<template shadowrootmode=${mode}>${html}</template>`;
const FAR = "<div style=height:6000px></div>";

/** Styles of a box whose text nobody can see. */
const HIDING = [
  "display:none",
  "visibility:hidden",
  "opacity:0",
  "filter:opacity(0)",
  "content-visibility:hidden",
  "font-size:0",
  "color:transparent",
  "color:white",
  "color:#123;background:#123",
  "height:0;overflow:hidden",
  "max-height:0;overflow:auto",
  "transform:scale(0)",
  "transform:scaleY(0)",
  "text-indent:-9999px",
  "position:absolute;left:-9999px",
  "position:absolute;top:-500px",
  "position:absolute;width:1px;height:1px;overflow:hidden",
  "position:absolute;clip:rect(0 0 0 0)",
  "clip-path:inset(50%)",
  "clip-path:inset(0 100% 0 0)",
  "position:fixed;bottom:0;transform:translateY(100%)",
  "position:fixed;top:0;left:100%",
];

const OVER = "position:absolute;inset:0;background:red";
/** Styles of a box over a text, and whether the text still shows. */
const COVERS: [string, boolean][] = [
  ["", false],
  ["background:white;pointer-events:none", false],
  ["background:oklch(60% .1 20);border-radius:4px", false],
  ["position:fixed", false],
  ["transform:translateX(-1px)", false],
  ["background:rgb(0 0 0/.5)", true],
  ["background:oklch(60% .1 20/.5)", true],
  ["background:none", true],
  ["opacity:.5", true],
  ["visibility:hidden", true],
  ["z-index:-1", true],
  ["left:8px", true],
  ["mix-blend-mode:multiply", true],
  ["clip-path:circle(9px)", true],
  ["mask-image:linear-gradient(90deg,transparent,red)", true],
  ["transform:rotate(45deg)", true],
  ["rotate:45deg", true],
];
const HEADER = "top:0;left:0;width:100%;height:99px;background:red";
const SCROLL = "<script>scrollTo(0, 200)</script>";

/** A page, and all that it says. */
const PAGES: [string, string][] = [
  ...HIDING.map((style): [string, string] => [
    `<p>A</p><div style="${style}"><b>No</b></div>`,
    "A",
  ]),
  ...COVERS.map(([style, shows]): [string, string] => [
    `<div style=position:relative>Text<div style="${OVER};${style}"></div></div>`,
    shows ? "Text" : "",
  ]),
  [`No${FAR}No<div style='${OVER};position:fixed'>A</div>${SCROLL}`, "A"],
  [`A${FAR}<div style=position:relative>No<p style='${OVER};margin:0'>B</div>`, "A B"],
  [`<input type=submit value=No><iframe srcdoc=No></iframe><div style='${OVER}'></div>`, ""],
  [
    `<body style=margin:0><div style=height:100vh;overflow:hidden>A${FAR}</div><div style='position:fixed;${HEADER}'></div>`,
    "A",
  ],
  [`<style>p::after{content:'';${OVER}}</style><p>No`, ""],
  ["<div style=display:grid><p style=grid-area:1/1>No<p style=grid-area:1/1;background:red>A", "A"],
  ["<p style=position:absolute;z-index:-1>No</p><div style=height:99px;background:red>A", "A"],
  ["<div style=isolation:isolate;background:red><p style=position:relative;z-index:-1>A", "A"],
  ["A<div style=margin-top:-30px;height:60px;background:red></div>", "A"],
  [`<div style='${OVER}'></div><dialog id=d>A</dialog><script>d.showModal()</script>`, "A"],
  ["A<dialog id=d>B</dialog><script>d.showModal()</script>", "A B"],
  [
    `<div style=position:relative;height:0;overflow:hidden><p style='${OVER};height:99px'></div>A`,
    "A",
  ],
  [
    `<div style='position:sticky;${HEADER}'>A</div><p style=margin-top:140px>B${FAR}${SCROLL}`,
    "A B",
  ],
  [
    `<div style='position:fixed;${HEADER}'>A</div><p style=margin-top:240px>B${FAR}${SCROLL}`,
    "A B",
  ],
  [
    `<div id=d style=height:300px;overflow:auto><p style=margin-top:240px>A${FAR}</div><div style='position:absolute;${HEADER}'></div><script>d.scrollTop = 200</script>`,
    "A",
  ],
  [
    "<details><summary>A</summary>No</details><details open><summary>B</summary>C</details>",
    "A B C",
  ],
  ["A<dialog>No</dialog><div popover>No</div><noscript>No</noscript><img alt=''>", "A"],
  ["<div style=visibility:hidden>No<b style=visibility:visible>A</b></div>", "A"],
  [
    "<div style='display:flex;width:99px;overflow:hidden'><p style='flex:0 0 99px'>A<p>No</div>",
    "A",
  ],
  ["<div style=opacity:0><iframe srcdoc=No></iframe></div>A", "A"],
  ["<div style='height:0;overflow:hidden'><p style=position:absolute>A</div>", "A"],
  [`<div style='height:50px;overflow:auto'>A${FAR}B</div>`, "A B"],
  [`<body style='overflow:hidden;height:100vh'>A${FAR}B`, "A B"],
  [`A${FAR}<p style=position:fixed;top:0>B</p><script>scrollTo(0, 3000)</script>`, "A B"],
  [
    `A${FAR}<section style=content-visibility:auto><p>B<p style=opacity:0>No</p>${FAR}<div style=content-visibility:auto>C</div></section>`,
    "A B C",
  ],
  [
    "<div style='position:absolute;inset:0;background:red'></div><p style='position:relative;color:white'>A",
    "A",
  ],
  [
    "<h1 style='background:linear-gradient(red,blue);background-clip:text;color:transparent'>A</h1>",
    "A",
  ],
  ["<p aria-hidden=true>A</p><div style=display:contents>B</div>", "A B"],
  ["<button>Add</button>1 item", "Add 1 item"],
  ["<span style=margin-right:8px>Cart</span><span>2</span>", "Cart 2"],
  ["<b>Sub</b>scri<span style=display:inline-block>bed</span>", "Subscribed"],
  ["<div style=display:flex><div>$</div><div>42</div><div>.10</div></div>", "$42.10"],
  ["$7<sup>25</sup>", "$7 25"],
  ["<table><tr><td>1<td>2<tr><td>3</table>a<br>b", "1 2 3 a b"],
  ["<style>p::first-letter{font-size:2em}</style><p>Saved it", "Saved it"],
  [
    "<style>p::before{content:'$'}p::after{content:' due'}</style><p>5</p><ol><li>A</ol>",
    "$5 due A",
  ],
  ["<div style='display:flex;gap:9px'><p style=order:2>B<p>A</div>", "A B"],
  ["<div style='display:flex;flex-direction:column-reverse'><p>B<p>A</div>", "A B"],
  [`Due: <span>${shadow("<b>$4</b>")}</span> now`, "Due: $4 now"],
  [
    `<div>${shadow("A <slot name=x></slot> C <slot></slot>", "closed")}D<b slot=x>B</b><b slot=y>No</b></div>`,
    "A B C D",
  ],
  ["A<iframe srcdoc=B></iframe>C<iframe src='//localhost:PORT/?D'></iframe>E", "A B C D E"],
  [
    "<input value=No><textarea>No</textarea><input type=submit value=A><select><option>No<option selected>B</select>",
    "A B",
  ],
  ["<svg><title>No</title><text y=20>A</text></svg>", "A"],
  ["<html dir=rtl><p>של<b>ום</b> עולם", "שלום עולם"],
];

let browser: BrowserContext, cdp: Cdp;
let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  site = await serve(({ url }) => ({
    headers: { "content-type": "text/html; charset=utf-8" },
    body: `<!doctype html>${decodeURIComponent(url.search.slice(1))}`,
  }));
  const profile = scratch();
  browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.BENCH_CHROMIUM,
    args: ["--remote-debugging-port=0", "--site-per-process"],
    env: testEnv(),
  });
  const [port, path] = readFileSync(`${profile}/DevToolsActivePort`, "utf8").split("\n");
  cdp = await connectCdp(`ws://127.0.0.1:${port}${path}`);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

it.each(PAGES)("reads %s as %s", async (html, text) => {
  const page = encodeURIComponent(html.replace("PORT", new URL(site.url).port));
  await browser.pages()[0].goto(`${site.url}/?${page}`);
  expect((await visibleText(cdp, await frontTab(cdp))).replace(/\s/g, " ")).toBe(text);
});
