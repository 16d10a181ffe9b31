/** `npm run build` writes dist/. With --dev it writes the same layout to .build/, in seconds. */
import { bundle } from "./bundle.js";

await bundle(process.argv.includes("--dev") ? "dev" : "release");
