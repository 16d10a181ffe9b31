/** Reads a model's JSON as models write it where nothing holds them to a schema. */
import type { z } from "zod";
import { isTable } from "../util/hash.js";

/** The object may stand in a code fence or among words, and spell a choice in another case. */
export function readReply<Answer>(text: string, schema: z.ZodType<Answer>): Answer | undefined {
  const reply = text.replace(/^\s*<think>[^]*?<\/think>/, "");
  let value: unknown;
  try {
    value = JSON.parse(reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
  if (!isTable(value)) return undefined;
  for (const issue of schema.safeParse(value).error?.issues ?? []) {
    const key = String(issue.path[0]);
    const given = value[key];
    if (typeof given !== "string") continue;
    const choices = issue.code === "invalid_value" ? issue.values : [true, false];
    const meant = choices.find((one) => String(one).toLowerCase() === given.trim().toLowerCase());
    value[key] = meant ?? given;
  }
  return schema.safeParse(value).data;
}
