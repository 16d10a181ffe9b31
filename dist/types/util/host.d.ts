/** Where the core and plugins send messages. The front redacts and prints them. */
export interface Log {
    info(message: string): void;
    warn(message: string): void;
}
/** Environment variables. Fronts pass them in; the core does not read `process.env`. */
export type Env = Readonly<Record<string, string | undefined>>;
/** What every core operation gets from its front. */
export interface Host {
    env: Env;
    log: Log;
    /** The user's folder: their catalog, and the base of relative paths. */
    cwd: string;
}
