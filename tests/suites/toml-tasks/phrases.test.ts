import fc from "fast-check";
import { expect, it } from "vitest";
import { matches } from "../../../src/tasks/checks/patterns.js";
import { hasWords, holdsPhrase } from "../../../src/tasks/checks/phrases.js";

/** A phrase, texts that hold it, and texts that do not. */
const CASES: [string, string[], string[]][] = [
  [
    "7.25",
    [
      "$7.25",
      "It is 7.25.",
      "(7.25)",
      "7.25, or less",
      "USD7.25",
      "7,25 €",
      "７．２５円",
      "٧٫٢٥",
      "Mug-7.25",
      "7.25,8.50",
      "**7.25**",
    ],
    [
      "17.25",
      "7.255",
      "7.2",
      "725",
      "7 25",
      "7:25",
      "1,007.25",
      "1.7.25",
      "7.25.1",
      "-7.25",
      "7.25k",
    ],
  ],
  ["$7.25", ["$ 7.25", "US$7.25"], ["7.25", "€7.25", "$17.25"]],
  [
    "7",
    ["7.", "7 mugs", "7.00", "5-7", "1,7,9", "#7", "No.7"],
    ["7.25", "0.7", ".7", "7,000", "B7", "7th", "77", "7:30"],
  ],
  [
    "1299",
    ["1,299", "$1,299.00", "1\u202f299", "1 299", "1'299", "1.299,00"],
    ["1.299", "12,99", "11,299", "1,299.50"],
  ],
  ["1,299", ["1299", "1,299."], ["1,299,000", "299"]],
  ["299", ["page 1, 299 hits"], ["1,299", "1\u00a0299"]],
  ["1 299", ["1\u00a0299", "1,299"], ["1 2990"]],
  ["1234567", ["12,34,567", "१२३४५६७"], []],
  ["12", [], ["1 2", "1,2"]],
  ["-5", ["It is -5.", "−5"], ["5", "3-5"]],
  ["0.5", [".5", "0,5"], ["5", "10.5"]],
  ["3.1", [], ["3.10"]],
  ["7:30 PM", ["at 07:30pm", "7:30\u202fPM"], ["17:30 PM", "7:30 AM"]],
  [
    "Red Mug",
    [
      "the RED\n  mug.",
      "**Red** Mug",
      "Red\u00a0Mug™",
      "red-mug",
      "RedMug",
      "Red Mug's",
      "Red M\u00adug",
    ],
    ["Bored Mug", "Red Mugs", "Red Mug2", "Red, Mug", "Mug Red", "Red"],
  ],
  ["1 item", ["Cart (1 item)"], ["11 item", "1 items", "0.1 item"]],
  ["C++", ["in C++."], ["in C", "ObjC++"]],
  ["a.b", [], ["axb"]],
  ["It's", ["it’s"], []],
  ["café", ["CAFE\u0301"], ["cafés", "cafe"]],
  ["caf", [], ["café"]],
  ["Straße", ["STRASSE"], []],
  ["İzmir", ["izmir"], []],
  ["кот", ["Это КОТ."], ["котлета"]],
  ["οδός", ["ΟΔΌΣ"], []],
  ["कम", ["कम है"], ["कमी"]],
  ["红色杯子", ["最便宜的是红色杯子。", "红色 杯子"], ["红色的杯子"]],
  ["725", ["価格は725円です"], ["価格は1725円です"]],
  ["서울", ["서울에서"], []],
  ["iPhone", ["新しいiPhoneを"], ["iPhones"]],
];

it.each(CASES)("finds %s only whole", (phrase, holding, lacking) => {
  expect([...holding, ...lacking].filter((text) => holdsPhrase(text, phrase))).toEqual(holding);
});

it("finds any phrase between other words, and an amount only in itself", () => {
  const settings = { seed: 12, numRuns: 200 };
  fc.assert(
    fc.property(fc.string({ unit: "grapheme-ascii" }).filter(hasWords), (phrase) =>
      holdsPhrase(`I saw ${phrase} there`, phrase),
    ),
    settings,
  );
  const price = (cents: number) =>
    (cents / 100).toLocaleString("en-US", { minimumFractionDigits: 2 });
  fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 9 }), (cents, digit) => {
      const wanted = (cents / 100).toFixed(2);
      expect(holdsPhrase(`It is $${price(cents)}.`, wanted)).toBe(true);
      expect(holdsPhrase(`${digit}${wanted} or ${wanted}${digit}`, wanted)).toBe(false);
    }),
    settings,
  );
});

it("reads a pattern's leading flags and Unicode classes", () => {
  expect(matches("In stock", "in stock")).toBe(false);
  expect(matches("In-Stock", "(?i)in\\-stock")).toBe(true);
  expect(matches("кот", "^\\p{L}+$")).toBe(true);
});

it("matches a pattern through no-break spaces and percent-encoding", () => {
  expect(matches("3\u202fin stock\n", "^\\d in\u00a0stock$")).toBe(true);
  expect(matches("https://a.example/caf%C3%A9", "/café$")).toBe(true);
  expect(matches("https://a.example/caf%C3%A9", "/caf%C3%A9$")).toBe(true);
});
