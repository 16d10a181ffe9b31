import { expect, test } from "vitest";
import { failureIn } from "../../../toolsets/xwebmcp/programs/lib/failure.js";

const form = (statuses: string[], ...required: string[]) => ({
  required: ["status", ...required],
  properties: { status: { enum: statuses } },
});
const SCHEMA = {
  oneOf: [
    form(["added", "already_there"], "message"),
    form(["nothing_left", "not_found"], "reason"),
    form(["no_seats"], "message"),
    form(["age_check", "no_stores"], "message"),
    form(["waiting_room"], "error_message"),
  ],
};

test.each([
  [{ status: "added", message: "In the cart" }, false],
  [{ status: "nothing_left" }, false],
  [{ status: "not_found" }, false],
  [{ status: "no_seats", message: "Try Friday" }, false],
  [{ status: "age_check", message: "Enter a birth date" }, true],
  [{ status: "no_stores", message: "Pick a store first" }, true],
  [{ status: "waiting_room", error_message: "" }, true],
])("by its schema, %j failed: %s", (output, failed) => {
  expect(failureIn(output, SCHEMA) !== undefined).toBe(failed);
});

test.each([
  [{}, false],
  [{ status: "ok", message: "Done", error: null }, false],
  [{ status: "no_tickets", message: "None on sale" }, false],
  [{ status: "navigation_scheduled" }, false],
  [{ status: 200 }, false],
  [{ status: "blocked" }, true],
  [{ status: "timeout" }, true],
  [{ status: "wrong_page" }, true],
  [{ status: "never_seen", error_kind: "odd" }, true],
  [{ status: "never_seen", message: "Sign in first" }, true],
  [{ success: false }, true],
])("with no schema, %j failed: %s", (output, failed) => {
  expect(failureIn(output, undefined) !== undefined).toBe(failed);
});
