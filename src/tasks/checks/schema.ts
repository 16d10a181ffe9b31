/** A task's `[tasks.expect]`, and the checks in it. */
import * as z from "zod";
import { type Kind, KINDS, type Subjects } from "./kinds.js";

type Name = keyof typeof KINDS;
type Fields = { [One in Name]: z.ZodOptional<(typeof KINDS)[One]["schema"]> };
type AnyKind = Kind<unknown, keyof Subjects>;

const NAMES = Object.keys(KINDS) as Name[];
const fields = Object.fromEntries(NAMES.map((name) => [name, KINDS[name].schema.optional()]));

export const expectSchema = z
  .strictObject(fields as Fields)
  .refine((all) => Object.keys(all).some((name) => name !== "answer_not"), {
    error: ({ input }) => {
      const others = NAMES.filter((name) => name !== "answer_not").join(", ");
      return Object.keys(input as object).length > 0
        ? `has only answer_not, so it would pass an agent that says nothing. Add one of ${others}.`
        : `is empty, so it would pass anything. Add one of ${others}.`;
    },
    when: ({ issues }) => issues.length === 0,
  });

export type Expect = z.infer<typeof expectSchema>;

/** The checks that read one subject, in the order of `KINDS`. */
export function checksOn<Subject extends keyof Subjects>(
  subject: Subject,
  expect: Expect,
): { name: string; kind: Kind<unknown, Subject>; value: unknown }[] {
  return NAMES.filter((name) => KINDS[name].reads === subject).flatMap((name) => {
    const kind = KINDS[name] as AnyKind as Kind<unknown, Subject>;
    return (expect[name] ?? []).map((value) => ({ name, kind, value }));
  });
}

/** Fills in dates such as `{{today+28}}`. */
export function resolveExpect(expect: Expect, today: string): Expect {
  const dated = NAMES.filter((name) => expect[name]).map((name) => {
    const { withDates } = KINDS[name] as AnyKind;
    return [name, expect[name]!.map((value) => withDates?.(value, today) ?? value)];
  });
  return Object.fromEntries(dated) as Expect;
}
