import { messageOf } from "./errors.js";
import { faultyFile, readText } from "./files.js";

/** Few runs read YAML, so its parser loads on demand. */
export async function readYaml(path: string): Promise<unknown> {
  const { parse } = await import("yaml");
  const text = readText(path);
  try {
    return parse(text, { merge: true, logLevel: "error", prettyErrors: false });
  } catch (error) {
    throw faultyFile(path, `is not valid YAML: ${messageOf(error)}.`, "Repair it.");
  }
}
