/**
 * `agent = "basic"`. It is run as any `command` agent is. Whatever the model does, it exits with 0;
 * when the provider fails, with 1.
 */
import { writeFileSync } from "node:fs";
import * as z from "zod";
import { addressIn } from "../models/connect.js";
import { runLoop } from "./lib/basic/loop.js";
import { modelAt } from "./lib/basic/model.js";
import { connectAll } from "./lib/basic/servers.js";
import { Toolbox } from "./lib/basic/toolbox.js";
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
  const clients = await connectAll(given.BENCH_MCP_CONFIG);
  try {
    const toolbox = new Toolbox(clients);
    const { answer, reason } = await runLoop(modelAt(address), toolbox, given.BENCH_INSTRUCTION);
    writeFileSync(given.BENCH_ANSWER, answer);
    if (reason) writeFileSync(given.BENCH_STOP_REASON, `${oneLine(reason)}\n`);
  } finally {
    await Promise.all([...clients.values()].map((client) => client.close()));
  }
});

/** Cut between two words, as redaction could not recognise half a secret. */
function oneLine(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > REASON_LENGTH ? line.slice(0, REASON_LENGTH).replace(/\S*$/, "…") : line;
}
