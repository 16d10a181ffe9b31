import { expect, it } from "vitest";
import { inert } from "../../src/util/text.js";

it("leaves no workflow command or terminal escape in text", () => {
  const text = inert(
    "::error::a\r  ::add-mask::b\n\u001b::stop-commands::c\nx ##[error]d \u001b[2J",
  );
  expect(text).toBe(": :error::a\n  : :add-mask::b\n: :stop-commands::c\nx ## [error]d [2J");
});
