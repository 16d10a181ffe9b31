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
