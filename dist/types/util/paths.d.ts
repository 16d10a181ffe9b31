import type { Env } from "./host.js";
/** The folder of the running bundle: dist/ as shipped, .build/ when running from source. */
export declare function bundleDir(): string;
/** The file of one of the programs that ship in the bundle. */
export declare function bundledProgram(name: string): string;
/** The folder that holds the built-in catalog. Nothing is ever written below it. */
export declare function packageRoot(): string;
export declare function packageVersion(): string;
/** Where installed tools live. Safe to delete. */
export declare function cacheDir(env: Env): string;
