import { expect, it } from "vitest";
import { storageStateSchema } from "../../../src/formats/storage-state.js";
import { readStorageState } from "../../../src/tasks/sign-in/add.js";
import { tokensOf } from "../../../src/tasks/sign-in/tokens.js";
import { scratch } from "../../support/scratch.js";

const cookie = (name: string, value: string, more = {}) => ({
  name,
  value,
  domain: "localhost",
  ...more,
});
const stored = (items: Record<string, string>, more = {}) => ({
  origin: "http://localhost:3000",
  localStorage: Object.entries(items).map(([name, value]) => ({ name, value })),
  ...more,
});

it("tells tokens from settings", () => {
  const state = storageStateSchema.parse({
    cookies: [
      cookie("session", "opensesame"),
      cookie("connect.sid", "s%3Aab.cd"),
      cookie("u", "k7-pq_2", { httpOnly: true }),
      cookie("lang", "en"),
      cookie("locale", "english", { httpOnly: true }),
      cookie("auth", "true"),
      cookie("auth_provider", "google"),
      cookie("zone", "America/New_York"),
    ],
    origins: [
      stored({
        theme: "light",
        contrast: "high-contrast",
        seen: "2026-03-04T10:00:00Z",
        x: "Bearer 9fQ2mZ81kkTT",
        user: JSON.stringify({
          name: "Ada Byron",
          email: "ada1815@mail.example",
          refreshToken: "plainword",
        }),
      }),
    ],
  });
  expect(tokensOf(state)).toEqual([
    ...["opensesame", "s%3Aab.cd", "s:ab.cd", "k7-pq_2"],
    ...["Bearer 9fQ2mZ81kkTT", "9fQ2mZ81kkTT", "plainword"],
  ]);
});

it.each([
  [{}, "holds no cookie or local storage"],
  [{ cookies: [cookie("sid", "abcdef", { expires: 1000 })] }, "only cookies that have expired"],
  [
    { cookies: [cookie("sid", "abcdef", { domain: ".shop.example" })] },
    "nothing for the served site",
  ],
  [{ cookies: [{ name: "sid", value: "abcdef" }] }, "cookies[0].domain is missing"],
  [
    { origins: [stored({ a: "b" }, { indexedDB: [{}] })] },
    "origins[0].indexedDB: cannot be loaded",
  ],
  [[cookie("sid", "abcdef")], /the top level must be a table\. Save it with/],
])(
  "refuses a state that would leave trials signed out, and quotes none of it: %#",
  (state, message) => {
    const read = () =>
      readStorageState(`${scratch({ "s.json": JSON.stringify(state) })}/s.json`, true);
    expect(read).toThrow(message);
    expect(read).not.toThrow("abcdef");
  },
);
