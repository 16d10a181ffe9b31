import { quote } from "shlex";

export const PLAIN = {
  "task.toml": "",
  "instruction.md": "Write the title to answer.txt.",
  "environment/Dockerfile": "FROM python:3.12-slim\nCOPY data /data\n",
  "tests/test.sh": "#!/bin/bash\necho 1 > /logs/verifier/reward.txt\n",
};

/** The files of a Harbor task in tasks/. A null leaves one of the usual ones out. */
export function harborTask(name: string, files: Record<string, string | null> = {}) {
  const entries = Object.entries({ ...PLAIN, ...files }).filter(([, text]) => text !== null);
  return Object.fromEntries(entries.map(([path, text]) => [`tasks/${name}/${path}`, text!]));
}

/** A test.sh that wants each command to print its text. One that does not is named in a reward. */
export function verifying(wanted: Record<string, string>) {
  const checks = Object.entries(wanted).map(
    ([command, text]) => `saw=$(${command})
[ "$saw" = ${quote(text)} ] || rewards="\\"reward\\": 0, \\"$(echo ${quote(command)} gave $saw | tr -d '"\\\\')\\": 0"`,
  );
  return `#!/bin/bash
rewards='"reward": 1'
${checks.join("\n")}
echo "{$rewards}" >"$BENCH_ROOT/logs/verifier/reward.json"
`;
}

/** The arm `a` calls a small server's one tool, and notes its user, folder and Node in /tmp/agent. */
export const LOOKING_ARM = {
  "arms/a.toml": `agent = "scripted"
toolset = "mcp"
toolset_args = { folder = "server", command = "node", args = ["server.cjs"] }
agent_kwargs.script = '''
  await call("browser", "look", {});
  const { execSync } = process.getBuiltinModule("node:child_process");
  execSync('echo $(id -u) $PWD $(node --version) >"\${TMPDIR:-/tmp}/agent"');'''`,
  "server/server.cjs": `const results = {
  initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "a", version: "1" } },
  "tools/list": { tools: [{ name: "look", inputSchema: { type: "object" } }] },
  "tools/call": { content: [] },
};
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] }));
});`,
};
