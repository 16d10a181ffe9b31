import { expect, it } from "vitest";
import { createRedactor } from "../../../src/records/redact/index.js";

it.each(["Bearer ", "sk-", "ghp_", "sid=", "hf_"])(
  "masks %j followed by one run of 10 MB",
  (start) => {
    const masked = createRedactor({ secrets: [] }).text(start + "aB3".repeat(3_400_000));
    expect(masked.slice(0, 100)).toMatch(/^[\w =]*\[redacted\]$/);
  },
);
