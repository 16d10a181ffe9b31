/** The trial's own site, as set-up and the verifier both see it. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { stripVTControlCharacters } from "node:util";
import { readEnd } from "../../formats/logs.js";
import { taskFile } from "./task.js";
import { withoutStack } from "../../util/text.js";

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

/** The last lines of a log of any size. They are whole, since half a secret would not be masked. */
export function tailOf(log: string, count = LAST_LINES): string {
  const text = withoutStack(stripVTControlCharacters(readEnd(log)));
  return text.trim().split(/\r?\n/).slice(-count).join("\n");
}

export function serverFault(what: string): Error {
  return new Error(`The site's server ${what}. ${lastLines(SITE_LOG)}`);
}

/** A sentence that quotes the end of a program's log. */
export function lastLines(log: string): string {
  const output = tailOf(log);
  return output ? `Its output ends:\n${output}` : "It printed nothing.";
}

/** Undefined, for a task that serves nothing. */
export function siteAddress(): Address | undefined {
  if (!existsSync(ADDRESS_FILE)) return undefined;
  return JSON.parse(readFileSync(ADDRESS_FILE, "utf8")) as Address;
}

/** Throws if the task served a site, and it is gone. */
export async function checkSiteIsUp(): Promise<void> {
  const address = siteAddress();
  if (address && !(await listens(address))) throw serverFault("stopped while the agent worked");
}
