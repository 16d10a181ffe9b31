/** All that suites of TOML tasks share: they differ only in where their files are. */
import * as z from "zod";
import type { PluginContext, Suite } from "../../contracts/plugin.js";
import type { Column } from "../../formats/scoring.js";
import { type Expectation } from "../checks/files.js";
import type { TomlTask } from "./task.js";
export interface CommonArgs {
    path?: string;
    split?: string;
    profiles?: Record<string, string>;
}
/** From the name that a task gives its profile to the name of a Kernel profile. */
export declare const profilesArg: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
interface Options<Args> {
    /** The task file or folder. */
    path(context: PluginContext<Args>): string;
    /** Reads that path, if it is not in our own format. */
    read?(path: string, context: PluginContext<Args>): TomlTask[];
    /** What the reward `reward` repeats in a task that has `expect`. */
    score?: Expectation["score"];
    /** Shown before the cost. */
    extraColumns?: Column[];
}
export declare function taskFileSuite<Args extends CommonArgs>({ path, read, score, extraColumns, }: Options<Args>): Omit<Suite<Args>, "description">;
export {};
