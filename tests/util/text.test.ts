import { expect, it } from "vitest";
import { inert, withoutStack } from "../../src/util/text.js";

it("leaves no workflow command or terminal escape in text", () => {
  const text = inert(
    "::error::a\r  ::add-mask::b\n\u001b::stop-commands::c\nx ##[error]d \u001b[2J",
  );
  expect(text).toBe(": :error::a\n  : :add-mask::b\n: :stop-commands::c\nx ## [error]d [2J");
});

it.each([
  [
    "Error: No shop\n    at load (/a/b.js:1:2)\n    at node:internal/main:3:4 {\n  code: 'X'\n}\nNode.js v22.1.0\n",
    "Error: No shop\n  code: 'X'\n}\n",
  ],
  [
    'Traceback (most recent call last):\n  File "a.py", line 3, in f\n    g()\n    ~^^\nKeyError: shop',
    "KeyError: shop",
  ],
  ["Closed\n  at noon today", "Closed\n  at noon today"],
])("keeps an error's message without its stack", (error, message) => {
  expect(withoutStack(error)).toBe(message);
});
