import type { Env, Host } from "./host.js";
export declare function findOnPath(env: Env, ...names: string[]): string | undefined;
/** The environment's folder, if it is installed and its interpreter is still there. */
export declare function findPythonEnv(env: Env, name: string, lockFile: string): string | undefined;
/** A virtual environment with exactly the packages in `lockFile`, installed on first use. */
export declare function ensurePythonEnv(host: Host, name: string, lockFile: string): Promise<string>;
