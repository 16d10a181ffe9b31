/** The suite's side of `storage_state`. */
import type { TaskDraft } from "../../contracts/draft.js";
import { addressOf, STORAGE_STATE_FILE, type StorageState } from "../../formats/storage-state.js";
import { storageStateSchema } from "../../formats/storage-state.js";
import { faultOf } from "../../util/errors.js";
import { faultyFile, readJson, shown } from "../../util/files.js";
import { isLoopback } from "../../util/host.js";
import { validate } from "../../util/validate.js";
import { tokensOf } from "./tokens.js";

const SAVE = "Save it with: npx playwright codegen --save-storage=FILE URL";

/** Refuses a state that would leave every trial signed out. `isServed`: the trial starts the site. */
export function readStorageState(path: string, isServed: boolean): StorageState {
  const state = stateIn(path);
  const stored = state.origins.filter(({ localStorage }) => localStorage.length > 0);
  const live = state.cookies.filter(({ expires }) => expires < 0 || expires * 1000 > Date.now());
  const addresses = [...live.map(addressOf), ...stored.map(({ origin }) => origin)];
  if (addresses.length === 0) {
    const what =
      state.cookies.length > 0 ? "only cookies that have expired" : "no cookie or local storage";
    throw faultyFile(path, `holds ${what}.`, SAVE);
  }
  if (isServed && !addresses.some(isLoopback)) {
    const fix = "Save it while your site runs on localhost, at any port.";
    throw faultyFile(path, "holds nothing for the served site.", fix);
  }
  return { cookies: live, origins: stored };
}

/** Its faults quote no value, since nothing knows yet which of them to mask. */
function stateIn(path: string): StorageState {
  const value = readJson(path);
  try {
    return validate(storageStateSchema, value, shown(path));
  } catch (error) {
    throw faultyFile(path, faultOf(error, "brief"), SAVE);
  }
}

/** Gives the line of set-up that signs the browser in. A served site's origin follows it. */
export function addStorageState(draft: TaskDraft, state: StorageState): string {
  draft.addProgram("load-storage-state");
  draft.addTaskFile(STORAGE_STATE_FILE, JSON.stringify(state));
  draft.masked.push(...tokensOf(state));
  return "load-storage-state";
}
