import * as z from "zod";
import { type Calls } from "./calls.js";
import type { Holds } from "./holds.js";
export interface Outcome {
    ok: Holds;
    saw: string;
    /** The check's own code failed. */
    threw?: boolean;
}
export interface Text {
    holds(phrase: string): Outcome;
    matches(pattern: string): Outcome;
}
/** What checks can read. The verifier provides each, and opens only those that a task needs. */
export interface Subjects {
    answer: Text;
    calls: Calls;
    tab: {
        address: Pick<Text, "matches">;
        text(): Promise<Pick<Text, "holds">>;
        run(script: string): Promise<Outcome>;
    };
    site: {
        run(command: string): Promise<Outcome>;
    };
}
/** A task gives each kind a list of values, and each value is one check. */
export interface Kind<Value, Subject extends keyof Subjects> {
    reads: Subject;
    schema: z.ZodType<Value[]>;
    /** Its values may hold dates such as `{{today}}`. */
    withDates?(value: Value, today: string): Value;
    wanted(value: Value): string;
    test(value: Value, subject: Subjects[Subject]): Outcome | Promise<Outcome>;
}
export declare const KINDS: {
    answer: Kind<string, "answer">;
    answer_not: Kind<string, "answer">;
    answer_matches: Kind<string, "answer">;
    calls: Kind<import("./calls.js").CallsCheck, "calls">;
    url_matches: Kind<string, "tab">;
    page: Kind<string, "tab">;
    page_script: Kind<string, "tab">;
    command: Kind<string, "site">;
};
