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

/** A page, and all that it says. */
const PAGES: [string, string][] = [
  ...HIDING.map((style): [string, string] => [
    `<p>A</p><div style="${style}"><b>No</b></div>`,
    "A",
  ]),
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
