/**
 * `agent = "basic"`. It is run as any `command` agent is. Whatever the model does, it exits with 0;
 * when the provider fails, with 1.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { addressIn } from "../models/connect.js";
import { runLoop } from "./lib/basic/loop.js";
import { modelAt } from "./lib/basic/model.js";
import { Toolbox } from "./lib/basic/toolbox.js";
import { connectTo, type StdioServer } from "./lib/mcp.js";
import { runMain } from "./lib/task.js";
import { validate } from "../util/validate.js";

const REASON_LENGTH = 400;

const variables = z.object({
  BENCH_INSTRUCTION: z.string(),
  BENCH_PROVIDER: z.enum(["openai", "anthropic", "compatible"]),
  BENCH_MODEL: z.string(),
  BENCH_MCP_CONFIG: z.string(),
  BENCH_ANSWER: z.string(),
  BENCH_STOP_REASON: z.string(),
});

runMain(async () => {
  const given = validate(variables, { ...process.env }, "The basic agent's environment");
  const address = addressIn(process.env, {
    provider: given.BENCH_PROVIDER,
    name: given.BENCH_MODEL,
  });
  const { mcpServers } = JSON.parse(readFileSync(given.BENCH_MCP_CONFIG, "utf8")) as {
    mcpServers: Record<string, Omit<StdioServer, "name">>;
  };
  const clients = await Promise.all(
    Object.entries(mcpServers).map(
      async ([name, server]) => [name, await connectTo({ ...server, name })] as const,
    ),
  );
  try {
    const toolbox = new Toolbox(new Map(clients));
    const { answer, reason } = await runLoop(modelAt(address), toolbox, given.BENCH_INSTRUCTION);
    writeFileSync(given.BENCH_ANSWER, answer);
    if (reason) writeFileSync(given.BENCH_STOP_REASON, `${oneLine(reason)}\n`);
  } finally {
    await Promise.all(clients.map(([, client]) => client.close()));
  }
});

/** Cut between two words, as redaction could not recognise half a secret. */
function oneLine(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > REASON_LENGTH ? line.slice(0, REASON_LENGTH).replace(/\S*$/, "…") : line;
}
