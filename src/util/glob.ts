import picomatch from "picomatch";

/** Whether a task's or a tool's name is the glob itself, or fits it. A star also matches slashes and dots. */
export function matchesGlob(name: string, glob: string): boolean {
  return name === glob || picomatch.isMatch(name, glob, { bash: true, dot: true, nonegate: true });
}
