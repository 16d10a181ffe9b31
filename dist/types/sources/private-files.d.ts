export declare function holdsSecrets(path: string): boolean;
export declare function isTaskList(path: string): boolean;
/** A task that `bench prepare` wrote, wherever it was told to. */
export declare function isPreparedTask(dir: string): boolean;
