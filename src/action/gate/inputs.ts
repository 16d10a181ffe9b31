import { InputError } from "../../util/errors.js";
import { scopeSchema, type Scope } from "../../formats/gate.js";
import { parseOptions } from "../../options/option.js";
import { GATE } from "../../options/table.js";
import type { GateCommand } from "../../plan/gate/select.js";
import { validate } from "../../util/validate.js";
import type { Action } from "../context.js";
import { inputsOf, requestOf } from "../options.js";

export function gateCommandOf(action: Action): GateCommand {
  const given = inputsOf(action);
  const { margin, replay } = parseOptions(GATE, given);
  return {
    benchmark: action.required("benchmark"),
    arm: action.required("arm"),
    request: requestOf(action),
    margin,
    replay,
    spell: given.spell,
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
