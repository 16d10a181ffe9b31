/** A program that an arm names, as a task file gives it to what starts it. */
export interface Program {
    command: string;
    args: string[];
    env: Record<string, string>;
    /** A package is a tool like any other, and works on the task's files where they are. */
    inWorkdir: boolean;
}
/** `${NAME}` in `args` and `env`. It is filled in inside the task, so that no plan holds a value. */
export declare const PLACEHOLDER: RegExp;
