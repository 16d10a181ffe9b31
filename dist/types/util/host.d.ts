/** Where the core and plugins send messages. The CLI or the Action redacts and prints them. */
export interface Log {
    info(message: string): void;
    warn(message: string): void;
}
/** Environment variables. They are passed in: the core does not read `process.env`. */
export type Env = Readonly<Record<string, string | undefined>>;
/** A workflow's copy of its own repository, which has only the commit that it was started for. */
export interface Checkout {
    dir: string;
    /** Whether this URL is that of the same repository, and no trial could fetch it. */
    standsFor(url: string): boolean;
    /** Brings `ref` into the repository in `dir`, and gives its commit. Undefined if it may not try. */
    fetch(dir: string, ref: string): Promise<string | undefined>;
}
/** What every core operation gets from the CLI or the Action. */
export interface Host {
    env: Env;
    log: Log;
    /** The user's folder: their catalog, and the base of relative paths. */
    cwd: string;
    /** Masks these variables' values in the log from now on, whatever their names look like. */
    maskVariables?(names: string[]): void;
    /** Says where these missing variables are set, if not in a shell. A list of them follows it. */
    howToSet?(names: string[]): string;
    checkout?: Checkout;
}
/** For work that is done again in earnest, and says what it has to say then. */
export declare function silent(host: Host): Host;
/** The seconds that the variable `name` gives, or `fallback` when it is not set. */
export declare function secondsSetting(env: Env, name: string, fallback: number): number;
export declare function numberSetting(env: Env, name: string, fallback: number, unit: string): number;
/** Whether the URL points at the machine that opens it. */
export declare function isLoopback(url: string): boolean;
