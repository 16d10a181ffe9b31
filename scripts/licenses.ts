import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that one of `files` (paths from `root`) belongs to. */
export function licensesOf(root: string, files: string[]): string {
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (name: string): string => readFileSync(join(root, folder, name), "utf8").trim();
    const { name, license } = JSON.parse(read("package.json")) as Record<string, string>;
    const texts = readdirSync(join(root, folder)).filter((file) =>
      /^(licen[cs]e|notice)/i.test(file),
    );
    return [`${name} (${license})`, ...texts.sort().map(read)].join("\n\n");
  });
  return `${notices.join("\n\n----\n\n")}\n`;
}
