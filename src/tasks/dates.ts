/** Dates that count from the day of the run, so that a task never expires. */

const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const PLACEHOLDER = /\{\{.*?\}\}/gs;
const DATE = new RegExp(
  `^\\{\\{\\s*(today|${WEEKDAYS.join("|")})\\s*(?:([+-])\\s*(\\d{1,4})\\s*)?\\}\\}$`,
  "i",
);

export function placeholderFault(text: string): string | undefined {
  const bad = text.match(PLACEHOLDER)?.find((placeholder) => !DATE.test(placeholder));
  return bad && `${bad} is not a date. Write {{today}}, {{today+28}} or {{friday+14}}.`;
}

/** The first date in a text that may hold other double braces, as code does. */
export function dateIn(text: string): string | undefined {
  return text.match(/\{\{[^{}]*\}\}/g)?.find((placeholder) => DATE.test(placeholder));
}

/** `{{today+28}}` is 28 days after `today`; `{{friday+28}}` is the first Friday from that day on. */
export function resolveDates(text: string, today: string): string {
  return text.replace(PLACEHOLDER, (placeholder) => {
    const [, anchor = "", sign = "+", days = "0"] = DATE.exec(placeholder) ?? [];
    const day = new Date(`${today}T00:00:00Z`);
    day.setUTCDate(day.getUTCDate() + Number(sign + days));
    const weekday = WEEKDAYS.indexOf(anchor.toLowerCase());
    if (weekday >= 0) day.setUTCDate(day.getUTCDate() + ((weekday - day.getUTCDay() + 7) % 7));
    return day.toLocaleDateString("en-US", { dateStyle: "full", timeZone: "UTC" });
  });
}
