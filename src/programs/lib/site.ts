/** The trial's own site, as set-up and the verifier both see it. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { stripVTControlCharacters } from "node:util";
import { taskFile } from "./task.js";

export const SITE_FOLDER = taskFile("site");
export const SITE_LOG = taskFile("site.log");
/** Where the site listens, once it does. */
export const ADDRESS_FILE = taskFile("site-address.json");

const LAST_LINES = 20;

export interface Address {
  host: string;
  port: number;
}

export async function listens(address: Address): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.end().unref();
  }
}

export function serverFault(what: string): Error {
  return new Error(`The site's server ${what}. ${lastLines(SITE_LOG)}`);
}

/** A sentence that quotes the end of a program's log. */
export function lastLines(log: string): string {
  const lines = stripVTControlCharacters(readFileSync(log, "utf8")).trim().split("\n");
  // Whole lines, since half a secret would not be recognised and masked.
  const output = lines.slice(-LAST_LINES).join("\n");
  return output ? `Its output ends:\n${output}` : "It printed nothing.";
}

/** Throws if the task served a site, and it is gone. */
export async function checkSiteIsUp(): Promise<void> {
  if (!existsSync(ADDRESS_FILE)) return;
  const address = JSON.parse(readFileSync(ADDRESS_FILE, "utf8")) as Address;
  if (!(await listens(address))) throw serverFault("stopped while the agent worked");
}
