/** Runs an arm's `script` as the body of an async function. */
import { runInThisContext } from "node:vm";
import { runScripted, type Tools } from "./lib/scripted.js";

runScripted((tools) => {
  const source = `async ({ call, listTools, instruction, task }) => {${tools.script}\n}`;
  return (runInThisContext(source, "script") as (tools: Tools) => Promise<unknown>)(tools);
});
