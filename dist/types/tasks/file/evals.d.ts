import * as z from "zod";
import type { TomlTask } from "./task.js";
export declare const evalsArgs: z.ZodObject<{
    path: z.ZodDefault<z.ZodString>;
    serve: z.ZodOptional<z.ZodObject<{
        folder: z.ZodOptional<z.ZodString>;
        command: z.ZodOptional<z.ZodString>;
        paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    start_url: z.ZodOptional<z.ZodString>;
    time_limit_seconds: z.ZodOptional<z.ZodInt>;
}, z.core.$strict>;
type Args = z.infer<typeof evalsArgs>;
/** `serve.folder` counts from `cwd`, as `path` does. */
export declare function readEvals(path: string, { args, cwd }: {
    args: Args;
    cwd: string;
}): TomlTask[];
export {};
