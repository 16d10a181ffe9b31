/** The task file. Its descriptions are what editors show, through schemas/tasks.json. */
import * as z from "zod";
export declare const ID_LENGTH = 100;
export declare const text: z.ZodString;
export declare const taskSchema: z.ZodObject<{
    serve: z.ZodOptional<z.ZodObject<{
        folder: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodString>;
        paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    start_url: z.ZodOptional<z.ZodString>;
    site: z.ZodOptional<z.ZodString>;
    profile: z.ZodOptional<z.ZodString>;
    storage_state: z.ZodOptional<z.ZodString>;
    secrets: z.ZodOptional<z.ZodArray<z.ZodString>>;
    setup: z.ZodOptional<z.ZodString>;
    check_files: z.ZodOptional<z.ZodString>;
    time_limit_seconds: z.ZodOptional<z.ZodInt>;
    id: z.ZodString;
    goal: z.ZodString;
    facts: z.ZodDefault<z.ZodArray<z.ZodString>>;
    expect: z.ZodOptional<z.ZodObject<{
        answer: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        page: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        calls: z.ZodOptional<z.ZodType<import("../checks/calls.js").CallsCheck[], unknown, z.core.$ZodTypeInternals<import("../checks/calls.js").CallsCheck[], unknown>>>;
        answer_not: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        answer_matches: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        url_matches: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        page_script: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        command: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
    }, z.core.$strict>>;
    solution: z.ZodOptional<z.ZodString>;
    split: z.ZodOptional<z.ZodString>;
    kind: z.ZodOptional<z.ZodString>;
    actions: z.ZodDefault<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
export declare const taskFileSchema: z.ZodObject<{
    rules: z.ZodDefault<z.ZodArray<z.ZodString>>;
    tool_path_filter: z.ZodOptional<z.ZodString>;
    tasks: z.ZodArray<z.ZodObject<{
        serve: z.ZodOptional<z.ZodObject<{
            folder: z.ZodOptional<z.ZodString>;
            command: z.ZodOptional<z.ZodString>;
            paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strict>>;
        start_url: z.ZodOptional<z.ZodString>;
        site: z.ZodOptional<z.ZodString>;
        profile: z.ZodOptional<z.ZodString>;
        storage_state: z.ZodOptional<z.ZodString>;
        secrets: z.ZodOptional<z.ZodArray<z.ZodString>>;
        setup: z.ZodOptional<z.ZodString>;
        check_files: z.ZodOptional<z.ZodString>;
        time_limit_seconds: z.ZodOptional<z.ZodInt>;
        id: z.ZodString;
        goal: z.ZodString;
        facts: z.ZodDefault<z.ZodArray<z.ZodString>>;
        expect: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
            page: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
            calls: z.ZodOptional<z.ZodType<import("../checks/calls.js").CallsCheck[], unknown, z.core.$ZodTypeInternals<import("../checks/calls.js").CallsCheck[], unknown>>>;
            answer_not: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
            answer_matches: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
            url_matches: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
            page_script: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
            command: z.ZodOptional<z.ZodType<string[], unknown, z.core.$ZodTypeInternals<string[], unknown>>>;
        }, z.core.$strict>>;
        solution: z.ZodOptional<z.ZodString>;
        split: z.ZodOptional<z.ZodString>;
        kind: z.ZodOptional<z.ZodString>;
        actions: z.ZodDefault<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    serve: z.ZodOptional<z.ZodObject<{
        folder: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodString>;
        paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    start_url: z.ZodOptional<z.ZodString>;
    site: z.ZodOptional<z.ZodString>;
    profile: z.ZodOptional<z.ZodString>;
    storage_state: z.ZodOptional<z.ZodString>;
    secrets: z.ZodOptional<z.ZodArray<z.ZodString>>;
    setup: z.ZodOptional<z.ZodString>;
    check_files: z.ZodOptional<z.ZodString>;
    time_limit_seconds: z.ZodOptional<z.ZodInt>;
}, z.core.$strict>;
export type TaskFile = z.infer<typeof taskFileSchema>;
export type Task = z.infer<typeof taskSchema>;
