/**
 * Whether a call that completed has failed all the same. Tools share no word for that, and each new
 * one may add its own, so the output's fields decide, and the forms in the tool's output schema.
 */

const ERROR_FIELDS = ["error_kind", "error_message", "error"] as const;

/** The fields of an output that say how the call went. */
export const STATUS_FIELDS = ["status", "ok", "success", "message", ...ERROR_FIELDS] as const;
export type StatusFields = Partial<Record<(typeof STATUS_FIELDS)[number], unknown>>;

/** As much of a JSON Schema as tells an output's forms apart. */
export interface Form {
  oneOf?: Form[];
  anyOf?: Form[];
  required?: string[];
  properties?: { status?: { const?: unknown; enum?: unknown[] } };
}

// Words only settle what the fields and the schema leave open.
const SUCCESS = /^(?:ok|success|done|completed)$/i;
const NOTHING_FOUND = /^(?:no_\w+s|no_availability|none|empty|sold_out)$/i;
const FAILURE =
  /^(?:error|fail\w*|blocked|time_?out|wrong_page|not_ready|stale_state|refused|invalid_input)$/i;

/** What the output says went wrong, or undefined when the call worked, even if it found nothing. */
export function failureIn(output: StatusFields, schema: Form | undefined): unknown[] | undefined {
  if (!hasFailed(output, schema)) return undefined;
  const { status, error_kind, error_message, error, message } = output;
  return [status === "error" ? undefined : status, error_kind, error_message ?? error ?? message];
}

function hasFailed(output: StatusFields, schema: Form | undefined): boolean {
  const { status } = output;
  if (output.ok === false || output.success === false) return true;
  if (typeof status === "string" && SUCCESS.test(status)) return false;
  if (ERROR_FIELDS.some((field) => output[field])) return true;
  if (typeof status !== "string") return false;
  if (FAILURE.test(status)) return true;

  const forms = schema?.oneOf ?? schema?.anyOf ?? [];
  const own = forms.find((form) => statusesOf(form).includes(status));
  if (!own) return status === "not_found" || (!!output.message && !NOTHING_FOUND.test(status));
  if (ERROR_FIELDS.some((field) => own.required?.includes(field))) return true;
  // A schema lists its success first, unless a form says "ok" or has no status at all.
  const success = forms.find((form) => statusesOf(form).some((one) => SUCCESS.test(one)));
  if (own === (success ?? forms[0])) return false;
  return !!output.message && !statusesOf(own).every((one) => NOTHING_FOUND.test(one));
}

function statusesOf({ properties }: Form): string[] {
  return (properties?.status?.enum ?? [properties?.status?.const ?? "ok"]).map(String);
}
