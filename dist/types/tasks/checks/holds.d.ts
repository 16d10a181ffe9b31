/** Whether something holds, or why that cannot be told. */
export type Holds = boolean | {
    unclear: string;
};
/** One that fails settles it, whatever the unclear ones would have said. */
export declare function allHold(parts: Holds[]): Holds;
