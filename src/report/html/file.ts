/** One HTML file that needs no server or network: the page's script, and the data for it. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { bundleDir } from "../../util/paths.js";
import { escapeControls } from "../../util/text.js";
import type { PageData } from "./data.js";

/** JSON that cannot end the script element that holds it. Its text shows controls as escapes. */
export function embeddable(value: unknown): string {
  return escapeControls(JSON.stringify(value), "\\\\").replaceAll("<", "\\u003c");
}

/** An element that the browser neither runs nor shows. `text` holds no `<`. */
export function dataBlock(id: string, text: string, type = "application/json"): string {
  return `<script type="${type}" id="${id}">${text}</script>\n`;
}

export function htmlFile(data: PageData, blocks: string[] = []): string {
  // Joined by hand: the bundler would take a path built with `join` for an asset to copy.
  const asset = (name: string): string =>
    readFileSync([bundleDir(), "page", name].join("/"), "utf8");
  const script = asset("main.js");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data: file: 'self'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Kernel Benchmarks</title>
<style>${asset("style.css")}</style>
</head>
<body>
<noscript>This page needs JavaScript. "bench report" and "bench history" print the same figures as text.</noscript>
${dataBlock("report", embeddable(data))}${blocks.join("")}<script>${script}</script>
</body>
</html>
`;
}
