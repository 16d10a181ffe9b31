import { clip } from "../../util/format.js";

/** Something a person should read: a sentence, and the cases behind it. All plain text. */
export interface Finding {
  /** A stable name for scripts; docs/reports.md lists them. */
  kind: string;
  text: string;
  items: string[];
}

const MAX_ITEM_LENGTH = 400;

export function finding(kind: string, text: string, items: string[] = []): Finding {
  return { kind, text, items: items.map((item) => clip(item, MAX_ITEM_LENGTH)) };
}
