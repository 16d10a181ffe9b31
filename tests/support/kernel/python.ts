import { execa } from "execa";
import { harborEnv } from "../../../src/harbor/driver/install.js";
import { REPO, scratch, testEnv } from "../scratch.js";

/**
 * A Python process with Harbor and our environment loaded. `run` takes the body of an async
 * function, which has the helpers of driver.py; `env` and `task` last from one call to the next.
 */
export function startPython(env: Record<string, string>) {
  const child = execa(process.env.BENCH_PYTHON!, [`${REPO}/tests/support/kernel/driver.py`], {
    env: testEnv({ ...harborEnv(), ...env }),
    extendEnv: false,
    cwd: scratch(),
    reject: false,
  });
  const replies = child[Symbol.asyncIterator]();
  return {
    async run(body: string) {
      child.stdin.write(`${JSON.stringify(body)}\n`);
      const { done, value } = await replies.next();
      const reply = done ? { error: (await child).stderr } : JSON.parse(value);
      if (reply.error !== undefined) throw new Error(reply.error);
      return reply.value;
    },
    async kill() {
      child.kill("SIGKILL");
      await child;
    },
  };
}
