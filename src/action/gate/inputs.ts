import { InputError } from "../../util/errors.js";
import { scopeSchema, type Scope } from "../../formats/gate.js";
import { parseMargin } from "../../operations/gate/margin.js";
import type { GateCommand } from "../../plan/gate/scope.js";
import { validate } from "../../util/validate.js";
import type { Action } from "../context.js";
import { requestOf } from "../options.js";

export function gateCommandOf(action: Action): GateCommand {
  return {
    benchmark: action.required("benchmark"),
    arm: action.required("arm"),
    request: requestOf(action),
    margin: parseMargin(action.input("margin"), "input margin"),
    spell: (name) => `input ${name}`,
  };
}

export function scopeOf(action: Action): Scope {
  const text = action.required("scope");
  let scope: unknown;
  try {
    scope = JSON.parse(text);
  } catch {
    throw new InputError("input scope: is not JSON. Pass the output of mode gate-review.");
  }
  return validate(scopeSchema, scope, "input scope");
}
