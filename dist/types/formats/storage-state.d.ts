/** A browser's cookies and local storage, as Playwright's `storageState` saves them. */
import * as z from "zod";
/** Among the task's files, until set-up has loaded it. */
export declare const STORAGE_STATE_FILE = "storage-state.json";
export declare const storageStateSchema: z.ZodObject<{
    cookies: z.ZodDefault<z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        value: z.ZodString;
        domain: z.ZodString;
        path: z.ZodDefault<z.ZodString>;
        expires: z.ZodDefault<z.ZodNumber>;
        httpOnly: z.ZodDefault<z.ZodBoolean>;
        secure: z.ZodDefault<z.ZodBoolean>;
        sameSite: z.ZodOptional<z.ZodEnum<{
            Strict: "Strict";
            Lax: "Lax";
            None: "None";
        }>>;
        partitionKey: z.ZodOptional<z.ZodString>;
        _crHasCrossSiteAncestor: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>>;
    origins: z.ZodDefault<z.ZodArray<z.ZodObject<{
        origin: z.ZodURL;
        localStorage: z.ZodDefault<z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            value: z.ZodString;
        }, z.core.$strip>>>;
        indexedDB: z.ZodOptional<z.ZodArray<z.ZodUnknown>>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type StorageState = z.infer<typeof storageStateSchema>;
/** A cookie's domain as an address. */
export declare function addressOf({ domain }: StorageState["cookies"][number]): string;
