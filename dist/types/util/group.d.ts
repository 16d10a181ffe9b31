/** `Map.groupBy`, which Node 20 lacks. Groups and their items keep the order of `items`. */
export declare function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]>;
