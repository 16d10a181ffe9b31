import type { Env } from "./host.js";
/** Where the reusable workflows check this package out, inside the caller's repository. */
export declare const ACTION_CHECKOUT = ".kernel-benchmarks";
/** The folder of the running bundle: dist/ as shipped, .build/ when running from source. */
export declare function bundleDir(): string;
/** The file of one of the programs that ship in the bundle. */
export declare function bundledProgram(name: string): string;
/** Our Python package and its lock. */
export declare function pythonDir(): string;
/** The folder that holds the built-in catalog. Nothing is ever written below it. */
export declare function packageRoot(): string;
export declare function packageVersion(): string;
/** Where installed tools live. Safe to delete. */
export declare function cacheDir(env: Env): string;
export declare function isFile(path: string): boolean;
/** Whether the path is the folder itself or lies below it. */
export declare function isInside(folder: string, path: string): boolean;
/** Whether an entry of `jobs/` or `runs/` is one of ours. A project may have its own files there. */
export declare function isOutputName(name: string): boolean;
