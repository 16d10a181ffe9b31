import { environmentOf, SANDBOXES } from "../../src/environments/index.js";

/** What plugins are told of a sandbox with its default browser. */
export function capabilitiesOf(environment: string) {
  const browser = SANDBOXES[environment]!.defaultBrowser;
  return environmentOf({ environment, browser }).capabilities;
}
