/** The viewer as one HTML file: its script, its styles and, unless a server has it, its data. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundleDir } from "../../util/paths.js";
import { escapeControls } from "../../util/text.js";
import { dataAddress, type PageData } from "./data.js";

/** JSON whose text shows controls as escapes, so that none can hide or reorder what is read. */
export function serialise(value: unknown): string {
  return escapeControls(JSON.stringify(value), "\\\\");
}

/** An element that the browser neither runs nor shows. In base64, no text can end it. */
export function dataBlock(id: string, bytes: Buffer): string {
  return `<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>\n`;
}

export function packedBlock(id: string, json: string): string {
  return dataBlock(id, gzipSync(json));
}

/** A file that needs no network. `blocks` are the page's parts and pictures. */
export function renderPage(data: PageData, blocks: string[] = []): string {
  const all = [packedBlock(dataAddress(), serialise(data)), ...blocks];
  return viewer("img-src data: file: 'self'", all.join(""));
}

/** The viewer with no data, which it then asks its server for. */
export function servedViewer(): string {
  return viewer("img-src data: 'self'; connect-src 'self'", "");
}

function viewer(allowed: string, blocks: string): string {
  // Joined by hand: the bundler would take a path built with `join` for an asset to copy.
  const asset = (name: string): string =>
    readFileSync([bundleDir(), "page", name].join("/"), "utf8");
  const script = asset("main.js");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; ${allowed}`;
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
<div id="viewer"></div>
${blocks}<script>${script}</script>
</body>
</html>
`;
}
