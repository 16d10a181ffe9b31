/** A browser's cookies and local storage, as Playwright's `storageState` saves them. */
import * as z from "zod";

/** Among the task's files, until set-up has loaded it. */
export const STORAGE_STATE_FILE = "storage-state.json";

const cookie = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string().trim().min(1, "is empty. Give the site's host."),
  path: z.string().default("/"),
  /** In epoch seconds, or -1 for a cookie that lasts as long as the browser. */
  expires: z.number().default(-1),
  httpOnly: z.boolean().default(false),
  secure: z.boolean().default(false),
  sameSite: z.enum(["Strict", "Lax", "None"]).optional(),
  partitionKey: z.string().optional(),
  _crHasCrossSiteAncestor: z.boolean().optional(),
});

const origin = z.object({
  origin: z.url({ protocol: /^https?$/, error: 'must be like "https://example.com".' }),
  localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
  indexedDB: z
    .array(z.unknown())
    .max(0, "cannot be loaded. Save the state without it, or sign in as part of the goal.")
    .optional(),
});

export const storageStateSchema = z.object({
  cookies: z.array(cookie).default([]),
  origins: z.array(origin).default([]),
});
export type StorageState = z.infer<typeof storageStateSchema>;

/** A cookie's domain as an address. */
export function addressOf({ domain }: StorageState["cookies"][number]): string {
  return `http://${domain.replace(/^\./, "")}`;
}
