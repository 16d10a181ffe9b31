/** A task's folders and variables without Harbor, for running the Kernel toolsets' programs. */
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { BUILD } from "./cli.js";
import { fixtureNext, type Fault } from "./kernel-mcp-server.js";
import { scratch, testEnv } from "./scratch.js";

export async function launchBrowser() {
  const profile = scratch();
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.BENCH_CHROMIUM,
    args: ["--remote-debugging-port=0"],
    env: testEnv(),
  });
  const [port, path] = readFileSync(`${profile}/DevToolsActivePort`, "utf8").split("\n");
  const cdpUrl = `ws://127.0.0.1:${port}${path}`;
  return { port: port!, cdpUrl, page: context.pages()[0]!, close: () => context.close() };
}

/** What its programs leave running is ended with the test. */
export function fakeTask(options: {
  sessionId: string;
  cdpUrl?: string;
  env?: Record<string, string>;
  files?: Record<string, string>;
  fault?: Fault;
}) {
  const connection = {
    session_id: options.sessionId,
    cdp_ws_url: options.cdpUrl ?? "ws://127.0.0.1:1/cdp?jwt=secret",
  };
  const root = scratch({
    "harbor/kernel/connection.json": JSON.stringify(connection),
    "server/node_modules/.bin/next": fixtureNext(),
    "server/revision.json": JSON.stringify({ fault: options.fault }),
    "server/BUILD_ID": "",
    ...options.files,
  });
  const env = testEnv({ BENCH_ROOT: root, ...options.env });
  const pathOf = (program: string) => `${BUILD}/programs/${program}.cjs`;

  function run(program: string, args: string[] = [], extra: Record<string, string> = {}) {
    const child = execa(process.execPath, [pathOf(program), ...args], {
      env: { ...env, ...extra },
      extendEnv: false,
      reject: false,
      detached: true,
      stdin: "ignore",
    });
    onTestFinished(() => endGroup(child.pid!));
    return child;
  }

  async function connect(program: string, args: string[] = []) {
    const client = new Client({ name: "test", version: "0" });
    const command = process.execPath;
    await client.connect(
      new StdioClientTransport({ command, args: [pathOf(program), ...args], env }),
    );
    onTestFinished(() => client.close());
    return client;
  }

  return { root, connection, run, connect };
}

function endGroup(pid: number) {
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // It left nothing behind.
  }
}

export function textOf(result: unknown) {
  return (result as { content: { text: string }[] }).content[0]!.text;
}
