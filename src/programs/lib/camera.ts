import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Starts `bench-camera`, and gives what asks it for the picture of a call. It finishes the last
 * picture after this process has ended, and no fault of its own reaches the caller.
 */
export function startCamera(env: NodeJS.ProcessEnv): (callId: string) => void {
  const camera = spawn("bench-camera", ["calls"], { env, stdio: ["pipe", "ignore", "ignore"] });
  camera.on("error", () => {}).unref();
  (camera.stdin as Socket).on("error", () => {}).unref();
  return (callId) => void camera.stdin.write(`${callId}\n`);
}
