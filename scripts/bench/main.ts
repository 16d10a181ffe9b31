/** `npm run bench [-- NAME...]` runs the cases in cases/, one at a time, and prints Markdown. */
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { suggest } from "../../src/util/suggest.js";

const all = readdirSync(new URL("cases", import.meta.url))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replace(/\.ts$/, ""));
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no case "${unknown}". ${suggest(unknown, all)}`);
  process.exit(2);
}

console.log(`${cpus().length} cores (${cpus()[0]?.model}), Node ${process.version}\n`);
for (const name of wanted.length > 0 ? wanted : all) {
  const { default: measure } = (await import(`./cases/${name}.js`)) as {
    default: () => Promise<string>;
  };
  console.log(`${(await measure()).trim()}\n`);
}
