// Sums vitest's JSON reports into one line. A file that failed outside any test counts as a failure.
import { readFileSync } from "node:fs";

const files = process.argv
  .slice(2)
  .flatMap((path) => JSON.parse(readFileSync(path, "utf8")).testResults);
const statuses = files.flatMap(({ status, assertionResults }) => {
  const tests = assertionResults.map((test) => test.status);
  return status === "failed" && !tests.includes("failed") ? [...tests, "failed"] : tests;
});
const count = (wanted) => statuses.filter((status) => status === wanted).length;
const skipped = statuses.length - count("passed") - count("failed");
console.log(
  `${count("passed")} passed, ${count("failed")} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
