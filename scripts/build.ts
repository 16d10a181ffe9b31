/**
 * `npm run bundle` writes dist/. With --dev it writes the same layout to .build/, in seconds.
 * A script named `build` would make npm install every development package for a git URL.
 */
import { bundle } from "./bundle.js";

await bundle(process.argv.includes("--dev") ? "dev" : "release");
