// Runs `npm ci` when node_modules is missing or was installed from another lock file.
// Plain JavaScript with no imports of ours: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (file) => JSON.parse(readFileSync(file, "utf8")).packages;

function upToDate() {
  if (!existsSync("node_modules/.package-lock.json")) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

if (!upToDate()) {
  process.exit(spawnSync("npm", ["ci", "--loglevel=error"], { stdio: "inherit" }).status ?? 1);
}
