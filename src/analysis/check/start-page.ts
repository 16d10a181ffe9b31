/** Whether a task's start page is the site, or a block or an error in its place. */
import type { PlayerNote } from "../../formats/task-check.js";
import { clip } from "../../util/format.js";

const BLOCKING_STATUS = [401, 403, 407, 429, 451];
/** A wall says little else. A longer page may only mention one of these. */
const WALL_LENGTH = 1000;
const WALL =
  /just a moment|checking your browser|access (is |has been )?denied|(verify|confirm|prove) (that )?you('| a)re (a )?human|are you a (robot|human)|not a robot|unusual traffic|press (&|and) hold|pardon our interruption|request (was )?(blocked|unsuccessful)|you have been blocked|(complete|solve) the captcha/i;

export function startPageFault(page: PlayerNote["start"]): string | undefined {
  if (!page) return undefined;
  const { url, status, title } = page;
  const text = page.text.replace(/\s+/g, " ").trim();
  const shows = title || text ? `, and shows "${clip(text || title, 100)}"` : "";
  if (status !== null && status >= 400) {
    const what = BLOCKING_STATUS.includes(status) ? "is blocked" : "is an error";
    return `The start page ${what}: it answers HTTP ${status}${shows}.`;
  }
  if (url.startsWith("chrome-error:"))
    return `The start page is the browser's own error page${shows}.`;
  if (text.length < WALL_LENGTH && WALL.test(`${title} ${text}`)) {
    return `The start page is blocked: it asks whether the visitor is a person, or turns it away${shows}.`;
  }
  return undefined;
}
