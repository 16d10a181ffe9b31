/** What a reload keeps besides the address: folds, the order of tables, the theme and the place. */
import { useState } from "preact/hooks";

export const THEME = "theme";

/** The theme goes with the reader from page to page. */
const keyOf = (name: string): string => (name === THEME ? name : `${location.pathname} ${name}`);

export function recall<T>(name: string): T | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // A sandboxed frame has no storage, and then a reload starts afresh.
  }
}

/** State that is `fallback` until it is set. With no `name` it lasts only as long as its component. */
export function useRemembered<T>(name: string | undefined, fallback: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (name ? recall<T>(name) : undefined));
  const set = (next: T): void => {
    if (name) remember(name, next);
    setValue(next);
  };
  return [value ?? fallback, set];
}
