/** What `mcp-call-log` adds to a tool call. */
import { once } from "node:events";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { benchEnv, DIST, inScratch, section, timeInTurns } from "../measure.js";

const CALLS = 1000;
const SIZES = [200, 20_000, 200_000];

const server = (bytes: number): string => `
  const result = { content: [{ type: "text", text: "x".repeat(${bytes}) }] };
  require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
    console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(line).id, result })));`;

async function measure(dir: string, bytes: number): Promise<string[]> {
  const direct = ["-e", server(bytes)];
  const logged = [
    `${DIST}/programs/mcp-call-log.cjs`,
    "--log",
    `${dir}/log`,
    "--",
    process.execPath,
    ...direct,
  ];
  const options = { env: benchEnv(dir), extendEnv: false, buffer: false } as const;
  const children = [direct, logged].map((args) => execa(process.execPath, args, options));
  let id = 0;
  const calls = children.map(({ stdin, stdout }) => {
    const replies = createInterface({ input: stdout });
    return () => {
      const params = { name: "tool", arguments: { code: "await click('#buy')" } };
      stdin.write(
        `${JSON.stringify({ jsonrpc: "2.0", id: ++id, method: "tools/call", params })}\n`,
      );
      return once(replies, "line");
    };
  });
  const [without = NaN, wrapped = NaN] = await timeInTurns(CALLS, calls);
  for (const child of children) child.stdin.end();
  await Promise.all(children);
  return [
    `${bytes / 1000} kB`,
    ...[without, wrapped, wrapped - without].map((ms) => `${ms.toFixed(2)} ms`),
  ];
}

export default function (): Promise<string> {
  return inScratch(async (dir) => {
    const rows = [["Result size", "Direct", "Logged", "Added"]];
    for (const bytes of SIZES) rows.push(await measure(dir, bytes));
    return section(
      "Call log",
      `Median round trip of ${CALLS} calls to an instant server. The target, for results of up to 20 kB, is under 2 ms added.`,
      rows,
    );
  });
}
