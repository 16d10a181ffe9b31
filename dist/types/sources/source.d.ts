/** Where an agent, an MCP server or a site comes from: an npm package, a folder or a repository. */
import * as z from "zod";
/** To spread into the schema of a table that names a source. */
export declare const sourceFields: {
    package: z.ZodOptional<z.ZodString>;
    repository: z.ZodOptional<z.ZodString>;
    ref: z.ZodOptional<z.ZodString>;
    folder: z.ZodOptional<z.ZodString>;
    /** Bash that runs once in the source's folder, and sees no secret. */
    build: z.ZodOptional<z.ZodString>;
    /** Globs from the source's root. A gate is free when nothing that they match has changed. */
    paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
};
export type Source = z.infer<z.ZodObject<typeof sourceFields>>;
/** Whether a toolset's args have these fields. In any other, `package` may not be npm's. */
export declare function takesSource(schema: unknown): boolean;
type Fault = [key: keyof Source, message: string];
/** The keys that do not go together, each with a message that reads on from its name. */
export declare function sourceFaults(source: Source): Fault[];
/** With no `ref`, a checkout on this machine gives the commit that is checked out, and a URL `main`. */
export declare function defaultRef(repository: string): string;
export declare function withDefaultRef<S extends Source>(source: S): S;
export {};
