/** Where the core and plugins send messages. The CLI or the Action redacts and prints them. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

/** Environment variables. They are passed in: the core does not read `process.env`. */
export type Env = Readonly<Record<string, string | undefined>>;

/** What every core operation gets from the CLI or the Action. */
export interface Host {
  env: Env;
  log: Log;
  /** The user's folder: their catalog, and the base of relative paths. */
  cwd: string;
  /** Masks these variables' values in the log from now on, whatever their names look like. */
  maskVariables?(names: string[]): void;
}
