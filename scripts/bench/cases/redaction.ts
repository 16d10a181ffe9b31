import { createRedactor } from "../../../src/records/redact/index.js";
import { section } from "../measure.js";

const MEGABYTES = [0.1, 1, 10];
const SECRETS = ["an-example-key-of-the-usual-length", "p@ss'w0rd/+\"", `${"a".repeat(60)}b`];

const PAGE =
  '- link "Desk lamp" [ref=e4]:\n  - /url: /p?q=desk%20lamp\n- textbox "Password" [ref=e7]: hunter22\n' +
  "await page.fill('#q', 'lamp');\nAsk help@shop.test. Ships in two days from 12 Main Street.\n";

/** What is repeated to fill each input. All but the first two would make a careless rule quadratic. */
const INPUTS = {
  "Pages and code": PAGE,
  "The same, in JSON in JSON": JSON.stringify(JSON.stringify({ text: PAGE })),
  "One long word": "a",
  Backslashes: "\\",
  "Unclosed calls": "fill(`",
  "Unclosed objects": "token: {",
  "Names and no delimiter": "token=",
  "Names in endless prose": "token is ",
  "Near-addresses": "a@a.://",
  "Input values": 'value:"",',
};

export default async function (): Promise<string> {
  const { text } = createRedactor({ secrets: SECRETS, strict: true });
  const millis = (unit: string, megabytes: number): number => {
    const input = unit.repeat(Math.ceil((megabytes * 1e6) / unit.length));
    const times = Array.from({ length: megabytes < 10 ? 3 : 1 }, () => {
      const start = process.cpuUsage();
      text(input);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    });
    return Math.min(...times);
  };
  const rows = Object.entries(INPUTS).map(([name, unit]) => {
    const times = MEGABYTES.map((size) => millis(unit, size));
    const growth = `${(times[2]! / times[1]!).toFixed(1)}×`;
    return [name, ...times.map((time) => `${time.toFixed(0)} ms`), growth];
  });
  return section(
    "Redaction",
    "CPU time for one text, in strict mode. The target is linear time: about 10×, where quadratic would be 100×.",
    [["Input", ...MEGABYTES.map((size) => `${size} MB`), "10 MB over 1 MB"], ...rows],
  );
}
