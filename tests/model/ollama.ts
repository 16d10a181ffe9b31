/** A small real model under Ollama, on loopback. Its first use downloads 3.4 GB and quantises it. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import pRetry from "p-retry";
import { ensureCached } from "../../src/util/cache.js";
import { childEnv, runProgram } from "../../src/util/process.js";
import { tool } from "../support/act/tools.js";
import { scratch } from "../support/scratch.js";

export const MODEL = "smol";

/** SmolLM2-1.7B-Instruct is by Hugging Face, under Apache 2.0. */
const REPOSITORY = "https://huggingface.co/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/main";
const FILES = [
  "config.json",
  "generation_config.json",
  "model.safetensors",
  "special_tokens_map.json",
  "tokenizer.json",
  "tokenizer_config.json",
];

/** The model's own template drops the tools. Ollama learns how to find calls from this one. */
const MODELFILE = `FROM weights
PARAMETER num_ctx 8192
PARAMETER num_predict 300
PARAMETER temperature 0
PARAMETER stop "<|im_end|>"
TEMPLATE """<|im_start|>system
{{ .System }}{{ if .Tools }}

You have these tools:
<tools>[{{ range $i, $tool := .Tools }}{{ if $i }}, {{ end }}{{ json $tool.Function }}{{ end }}]</tools>

To call one, reply in exactly this format and with no other text:
<tool_call>[{"name": "the tool's name", "arguments": {"argument": "value"}}]</tool_call>{{ end }}<|im_end|>
{{ range .Messages }}{{ if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ else if eq .Role "tool" }}<|im_start|>user
<tool_response>{{ .Content }}</tool_response><|im_end|>
{{ else if eq .Role "assistant" }}<|im_start|>assistant
{{ if .ToolCalls }}<tool_call>[{{ range $i, $call := .ToolCalls }}{{ if $i }}, {{ end }}{"name": "{{ $call.Function.Name }}", "arguments": {{ json $call.Function.Arguments }}}{{ end }}]</tool_call>{{ else }}{{ .Content }}{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""
`;

/** Serves MODEL at `url`, a Chat Completions endpoint, until `stop()`. */
export async function startModel() {
  const cache = await ensureCached(process.env, "test-tools/smollm2-1.7b-q4", quantise);
  const ollama = await serve(cache);
  await ollama.create(MODEL, MODELFILE);
  return { url: `http://${ollama.address}/v1`, stop: ollama.stop };
}

async function quantise(cache: string) {
  const download = join(cache, "download");
  mkdirSync(download);
  const urls = FILES.map((file) => `${REPOSITORY}/${file}`);
  const options = { env: childEnv(process.env), cwd: download, timeoutSeconds: 1800 };
  await runProgram("curl", ["-fsSL", "--retry", "3", "--remote-name-all", ...urls], options);
  const ollama = await serve(cache);
  try {
    await ollama.create("weights", `FROM ${download}\n`, "--quantize", "q4_K_M");
  } finally {
    await ollama.stop();
  }
  rmSync(download, { recursive: true });
}

async function serve(cache: string) {
  const program = await tool("ollama");
  const address = `127.0.0.1:${await freePort()}`;
  const home = scratch();
  const env = {
    PATH: process.env.PATH!,
    HOME: home,
    OLLAMA_HOST: address,
    OLLAMA_MODELS: join(cache, "models"),
    OLLAMA_NO_CLOUD: "1",
    OLLAMA_KEEP_ALIVE: "1h",
  };
  const server = execa(program, ["serve"], {
    env,
    extendEnv: false,
    reject: false,
    stdio: "ignore",
  });
  await pRetry(() => fetch(`http://${address}/api/version`), { retries: 120, factor: 1 });
  return {
    address,
    async create(name: string, modelfile: string, ...flags: string[]) {
      writeFileSync(join(home, "Modelfile"), modelfile);
      const args = ["create", name, "--file", "Modelfile", ...flags];
      await runProgram(program, args, { env, cwd: home, timeoutSeconds: 3000 });
    },
    async stop() {
      server.kill();
      await server;
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
