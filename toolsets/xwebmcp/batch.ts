/** What the toolset hands `xwebmcp-register`, in a task file. */
export const BATCH_FILE = "xwebmcp-tools.json";

export interface Batch {
  namespace: string;
  tools: string[];
  source: string;
}

/** One expression for the definitions of all these files. A file may itself yield a promise. */
export function composeSource(files: string[]): string {
  const parts = files.map((file) => {
    let expression = file.trimEnd();
    while (expression.endsWith(";")) expression = expression.slice(0, -1).trimEnd();
    return `(${expression}\n)`;
  });
  return `Promise.all([${parts.join(",")}]).then((lists) => lists.flatMap((list) => [...list]))`;
}
