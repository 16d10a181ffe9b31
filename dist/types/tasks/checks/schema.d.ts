/** A task's `[tasks.expect]`, and the checks in it. */
import * as z from "zod";
import { type Kind, type Subjects } from "./kinds.js";
export declare const expectSchema: z.ZodObject<{
    answer: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    page: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    calls: z.ZodOptional<z.ZodType<import("./calls.js").CallsCheck[], unknown, z.core.$ZodTypeInternals<import("./calls.js").CallsCheck[], unknown>>>;
    answer_not: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    answer_matches: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    url_matches: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    page_script: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    command: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
}, z.core.$strict>;
export type Expect = z.infer<typeof expectSchema>;
/** The checks that read one subject, in the order of `KINDS`. */
export declare function checksOn<Subject extends keyof Subjects>(subject: Subject, expect: Expect): {
    name: string;
    kind: Kind<unknown, Subject>;
    value: unknown;
}[];
/** Fills in dates such as `{{today+28}}`. */
export declare function resolveExpect(expect: Expect, today: string): Expect;
