/** What the model-call log adds to a request. */
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { execa } from "execa";
import {
  AGENT_LAUNCH_FILE,
  ANSWER_FILE,
  type AgentLaunch,
} from "../../../src/formats/agent-files.js";
import { median } from "../../../src/stats/summary.js";
import { readJson, writeJson } from "../../../src/util/files.js";
import { benchEnv, DIST, inScratch, section } from "../measure.js";

const REQUESTS = 300;
const CHUNKS = 100;
const KINDS = [
  { bytes: 20_000, stream: false },
  { bytes: 20_000, stream: true },
  { bytes: 500_000, stream: false },
];

/** Asks the provider and the log in turn, and answers with each one's times. */
const AGENT = `(async () => {
  const { bytes, stream, direct } = JSON.parse(process.argv[1]);
  const said = (role, length) => ({ role, content: "x".repeat(length) });
  const messages = [said("user", bytes - 10000), said("assistant", 100), said("user", 10000)];
  const body = JSON.stringify({ model: "gpt-4o", stream, messages });
  const times = [[], []];
  for (let round = 0; round < ${REQUESTS}; round++)
    for (const [index, url] of [direct, process.env.OPENAI_BASE_URL].entries()) {
      const start = performance.now();
      await (await fetch(url + "/chat/completions", { method: "POST", body })).text();
      times[index].push(performance.now() - start);
    }
  console.log(JSON.stringify(times));
})()`;

function replyOf(stream: boolean): string {
  const usage = { prompt_tokens: 5000, completion_tokens: CHUNKS };
  if (!stream)
    return JSON.stringify({ choices: [{ message: { content: "word ".repeat(CHUNKS) } }], usage });
  const chunks = Array<object>(CHUNKS).fill({
    choices: [{ index: 0, delta: { content: "word " } }],
  });
  return [...chunks, { choices: [], usage }]
    .map((one) => `data: ${JSON.stringify(one)}\n\n`)
    .join("");
}

async function measure(root: string, { bytes, stream }: (typeof KINDS)[number]): Promise<string[]> {
  const reply = replyOf(stream);
  const headers = { "content-type": stream ? "text/event-stream" : "application/json" };
  const provider = createServer((request, response) => {
    request.resume().on("end", () => response.writeHead(200, headers).end(reply));
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const direct = `http://127.0.0.1:${(provider.address() as AddressInfo).port}/v1`;
  const launch: AgentLaunch = {
    command: process.execPath,
    args: ["-e", AGENT, JSON.stringify({ bytes, stream, direct })],
    env: {},
    inWorkdir: true,
    screenshots: false,
  };
  writeJson(`${root}/opt/bench/task/${AGENT_LAUNCH_FILE}`, launch);
  writeJson(`${root}/harbor/kernel/connection.json`, {});
  mkdirSync(`${root}/logs/agent`, { recursive: true });
  const env = {
    ...benchEnv(root),
    TMPDIR: root,
    BENCH_ROOT: root,
    BENCH_AGENT_INPUT: JSON.stringify({ instruction: "", servers: [] }),
    OPENAI_BASE_URL: direct,
    NO_PROXY: "127.0.0.1",
  };
  await execa(process.execPath, [`${DIST}/programs/run-agent.cjs`], {
    env,
    extendEnv: false,
  }).finally(() => provider.close());
  const times = readJson(`${root}/logs/agent/${ANSWER_FILE}`) as number[][];
  const [without = NaN, logged = NaN] = times.map((one) => median(one) ?? NaN);
  return [
    `${bytes / 1000} kB${stream ? `, streamed in ${CHUNKS} events` : ""}`,
    ...[without, logged, logged - without].map((ms) => `${ms.toFixed(2)} ms`),
  ];
}

export default async function (): Promise<string> {
  const rows = [["Request", "Direct", "Logged", "Added"]];
  for (const kind of KINDS) rows.push(await inScratch((root) => measure(root, kind)));
  return section(
    "Model-call log",
    `Median round trip of ${REQUESTS} requests to an instant provider. The target is under 5 ms added.`,
    rows,
  );
}
