import { spawn } from "node:child_process";
import type { Socket } from "node:net";

export interface Camera {
  /** Asks for the picture of a call or a turn. */
  take: (id: string) => void;
  /** Waits for those that were asked for. */
  finish: () => Promise<unknown>;
}

/**
 * Starts `bench-camera`. It finishes the last picture even after this process has ended, and no
 * fault of its own reaches the caller.
 */
export function startCamera(env: NodeJS.ProcessEnv): Camera {
  const camera = spawn("bench-camera", ["calls"], { env, stdio: ["pipe", "ignore", "ignore"] });
  const ended = new Promise((resolve) => camera.on("error", resolve).on("exit", resolve).unref());
  (camera.stdin as Socket).on("error", () => {}).unref();
  return {
    take: (id) => void camera.stdin.write(`${id}\n`),
    finish() {
      camera.stdin.end();
      return ended;
    },
  };
}
