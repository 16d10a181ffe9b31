import fc from "fast-check";
import { expect, it } from "vitest";
import { answerText } from "../../../src/programs/lib/verify/texts.js";
import { addressMatches, matches } from "../../../src/tasks/checks/patterns.js";
import { holdsPhrase } from "../../../src/tasks/checks/text/phrases.js";
import { hasWords } from "../../../src/tasks/checks/text/tokens.js";
import { resolveDates } from "../../../src/tasks/dates.js";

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
  [
    "3.1",
    ["3.10", "version 3.1", "The Pro version is $3.10"],
    ["version 3.10", "The version is 3.10", "Version: 3.10", "Python 3.10", "3.01", "3.1.0"],
  ],
  ["3.10", ["3.1 stars", "Python 3.10"], ["Python 3.1", "iOS 3.1"]],
  ["8.5", ["$8.50", "8,50 €", "8.500"], ["8,500", "8.05", "85", "8.51"]],
  ["4.50", ["4.5 stars"], ["45", "4.05"]],
  [
    "-12.75",
    ["-$12.75", "$-12.75", "−US$12.75", "**-$12.75**", "–12,75 €", "-USD 12.75", "minus $12.75"],
    ["$12.75", "Mug - $12.75", "$5-$12.75", "- 12.75"],
  ],
  ["-$12.75", ["$-12.75", "-$12.75", "-12.75 USD"], ["$12.75", "-€12.75"]],
  ["$12.75", ["12.75 USD", "$5-$12.75", "Mug - $12.75"], ["-$12.75", "12.75 EUR"]],
  ["€1299", ["1.299,00 €", "1 299 €", "EUR 1,299"], ["1299", "$1299"]],
  ["7 CAD", ["CAD 7.00"], ["7 USD"]],
  ["1,200,000", ["1.2 million", "1.200.000", "1200k"], ["1.2 billion", "1.2"]],
  ["02134", ["MA 02134"], ["2134"]],
  ["9400111899223197428490", ["No. 9400111899223197428490"], ["9400111899223197428491"]],
  [
    "500",
    ["500ml", "500g", "500GB", "500W", "500km/h"],
    ["500k", "$500m", "500th", "500A", "500ab7"],
  ],
  ["500 ml", ["500ml", "500 mL"], ["500 l", "1500ml"]],
  ["10:30", ["10:30am", "10:30 p.m.", "10:30AM"], ["110:30", "10:31"]],
  ["10:00 AM", ["10:00 a.m.", "10am", "10 A.M. sharp"], ["10:00 p.m.", "10:05 AM", "22:00"]],
  ["4 pm", ["4:00 PM", "until 16:00", "4p.m."], ["4 am", "4:30 pm", "14 pm"]],
  ["nowhere", ["Nowhere!"], ["now here"]],
  ["now here", ["now\nhere"], ["nowhere"]],
  ["email", ["e-mail"], ["e mail", "emails"]],
  ["YouTube", ["youtube", "You Tube"], []],
  [
    "3",
    ["[3](https://a.example/page/4)", "3/5", "see https://a.example/x, 3 of them"],
    ["on /page/3", "http://127.0.0.1:2000/page/3", "(a.example/list?page=3)", "`/list?page=3`"],
  ],
  [
    "12",
    ["12. That is all.", "Mug x12"],
    ["as of 1/12/2027", "2026-12-01", "11. Mug\n12. Pan", "12 000"],
  ],
  ["50%", ["50 percent"], ["50"]],
  ["$8.50", ["8.5 dollars"], ["8.5 euros"]],
  ["1:30", ["01:30 pm"], ["11:30"]],
  ["React", ["Node.js/React"], ["a.example/react"]],
  ["/page/3", ["at https://a.example/page/3."], ["/page/30"]],
  ["a.example", ["https://a.example/page"], []],
  [
    "Friday, January 22, 2027",
    [
      "January 22, 2027",
      "on Jan. 22nd, 2027.",
      "22 January 2027",
      "the 22nd of January",
      "Fri, Jan 22",
      "2027-01-22",
      "1/22/2027",
      "22/01/2027",
      "22.01.2027",
      "**Jan 22**, at 5pm",
      "Jan 22 at 5pm",
      "22. Januar 2027",
      "22 janvier 2027",
      "2027年1月22日",
      "January 20-22, 2027",
    ],
    [
      "January 22, 2026",
      "January 2, 2027",
      "Monday, January 22, 2027",
      "January 2027",
      "Friday",
      "2027-02-22",
      "22 janvier 2026",
      "in 22 days",
    ],
  ],
  ["Due on Friday, January 22, 2027", ["due on Jan 22", "Due on 2027-01-22"], ["Sent on Jan 22"]],
  ["January 22, 2027 at 7 pm", ["2027-01-22 19:00"], ["January 22, 2027", "Jan 22 at 8 pm"]],
  ["March 4, 2027", ["04.03.2027", "2027-03-04"], ["03.04.2027", "2027-04-03"]],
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
  expect(holding.filter((text) => holdsPhrase(text, phrase) !== true)).toEqual([]);
  expect(lacking.filter((text) => holdsPhrase(text, phrase) !== false)).toEqual([]);
});

it.each([
  ["March 4, 2027", "03/04/2027", "the day or the month"],
  ["April 3, 2027", "03/04/2027", "the day or the month"],
  ["1299", "1.299 €", "decimals or thousands"],
  ["-12.75", "($12.75)", "negative"],
])("cannot tell whether %s is in %s, unless it is also said plainly", (phrase, text, why) => {
  expect(holdsPhrase(text, phrase)).toEqual({ unclear: expect.stringContaining(why) });
  expect(holdsPhrase(`${text} means ${phrase}`, phrase)).toBe(true);
});

it("reads a number in words only where it is asked to", () => {
  const found = (text: string) =>
    ["1", "2", "20", "22"].filter((phrase) => holdsPhrase(text, phrase, { spelled: true }));
  expect(found("There are two trains.")).toEqual(["2"]);
  expect(found("Twenty-two")).toEqual(["22"]);
  expect(found("There is one.")).toEqual(["1"]);
  expect(found("The red one costs two hundred and twenty.")).toEqual([]);
  expect(holdsPhrase("two", "2")).toBe(false);
});

it("finds an amount in every country's form, and no other amount", () => {
  const locale = fc.constantFrom("en-US", "en-IN", "de-DE", "fr-FR", "pt-BR", "sv-SE", "ar-EG");
  const cents = fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean);
  const currency = fc.constantFrom("USD", "EUR", "GBP");
  fc.assert(
    fc.property(cents, locale, currency, (amount, locale, currency) => {
      const text = `It is ${(amount / 100).toLocaleString(locale, { style: "currency", currency })}.`;
      expect(holdsPhrase(text, String(amount / 100)), text).toBe(true);
      for (const other of [-amount, amount + 1, amount * 10, amount * 100]) {
        expect(holdsPhrase(text, String(other / 100)), text).toBe(false);
      }
    }),
    { seed: 23, numRuns: 300 },
  );
});

it("finds a day in every written form, and no other day", () => {
  const locale = fc.constantFrom("en-US", "en-GB", "de-DE", "fr-FR", "es-ES", "ja-JP");
  const style = fc.constantFrom("full", "long");
  const shift = fc.constantFrom(-1, 1, 7, 31, 364, 365);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3000 }),
      locale,
      style,
      shift,
      (days, locale, dateStyle, by) => {
        const day = new Date(Date.UTC(2027, 0, 1 + days));
        const text = `It is ${day.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" })}.`;
        const wanted = (offset: number) => resolveDates(`{{today+${offset}}}`, "2027-01-01");
        expect(holdsPhrase(text, wanted(days)), text).toBe(true);
        expect(holdsPhrase(text, wanted(days + by)), text).toBe(false);
      },
    ),
    { seed: 23, numRuns: 150 },
  );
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
  const url = "https://a.example/c++/caf%C3%A9?q=wool+socks&to=a%2Fb";
  const found = ["/café", "/caf%C3%A9", "q=wool socks", "wool\\+socks", "to=a/b", "/c\\+\\+/"];
  const others = ["/c  /", "q=wool$", "^(?!.*wool socks)", "^(?!.*a%2Fb)"];
  expect([...found, ...others].filter((source) => addressMatches(url, source))).toEqual(found);
});

it("gives up on a pattern that never ends, and names it", () => {
  const pattern = "^(\\w+\\s?)+$";
  const answer = "The cheapest thing in the whole of the shop is certainly the large red mug!";
  expect(matches(answer, pattern)).toEqual({ unclear: expect.stringContaining(pattern) });
});

it.each([
  ["3.10", { expect: { answer: ["3.1"] } }, true],
  ["3.10", { expect: { answer: ["3.1"] }, asksForVersion: true }, false],
  ["$3.10", { expect: { answer: ["3.1"] }, asksForVersion: true }, true],
  ["3.10", { expect: { answer: ["3.10"], answer_not: ["3.1"] } }, false],
])("the answer %s under %j holds 3.1: %s", (answer, expectation, holds) => {
  expect(answerText(answer, expectation).holds("3.1").ok).toBe(holds);
});
