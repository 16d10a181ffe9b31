/**
 * A task's own Dockerfile shares its build context with our files. Where it could take them in, as
 * `COPY . /app` would, it reads from a stage that holds the context as the task's author left it.
 */
import { posix } from "node:path";
import {
  DockerfileParser,
  type Flag,
  type Instruction,
  type JSONInstruction,
} from "dockerfile-ast";
import type { FileSource } from "../contracts/draft.js";
import { readText } from "../util/files.js";
import type { TaskBuilder } from "./builder.js";

/** The task's own versions of the files that we replace. */
const ORIGINALS = ".bench-originals";
const OURS = ["bin", "installs", "kernel-config.json", ORIGINALS];
const REPLACED = ["Dockerfile", ".dockerignore"];

const STAGE = "bench-task-context";
const STAGES_ADDED = 2;

type Range = ReturnType<Instruction["getRange"]>;
interface Edit {
  range: Range;
  text: string;
}

/** What we add to the build context of a task with its own Dockerfile, by path in it. */
export function contextFiles({ baseDockerfile, files }: TaskBuilder): [string, FileSource][] {
  if (!baseDockerfile) return [];
  const original: [string, FileSource] = [`${ORIGINALS}/Dockerfile`, baseDockerfile];
  const ignore = files.get("environment/.dockerignore")?.source;
  if (ignore === undefined) return [original];
  const needed = ["bin", "installs", ORIGINALS].map((name) => `!${name}\n!${name}/**\n`);
  return [
    original,
    [`${ORIGINALS}/.dockerignore`, ignore],
    [".dockerignore", `${textOf(ignore)}\n${needed.join("")}`],
  ];
}

function textOf(source: FileSource): string {
  if (typeof source === "string") return source;
  return "copy" in source ? readText(source.copy) : Buffer.from(source).toString();
}

/** The Dockerfile, changed only if it has to be. `image` is any that has a shell. */
export function withOwnContext(dockerfile: string, image: string): string {
  const parsed = DockerfileParser.parse(dockerfile);
  const instructions = parsed.getInstructions();
  const [first] = parsed.getFROMs();
  const edits = instructions.flatMap(redirections);
  if (!first || edits.length === 0) return dockerfile;
  const { start } = first.getRange();
  const opening = { range: { start, end: start }, text: contextStages(image) };
  return applied(dockerfile, [opening, ...edits, ...instructions.flatMap(renumberings)]);
}

/** A file that .dockerignore leaves out is not there to be replaced, and so stays out. */
function contextStages(image: string): string {
  const restore = `if [ -e $name ]; then rm $name; [ ! -e ${ORIGINALS}/$name ] || mv ${ORIGINALS}/$name .; fi`;
  return `FROM ${image} AS ${STAGE}-draft
USER root
COPY . /context
RUN cd /context && for name in ${REPLACED.join(" ")}; do ${restore}; done && rm -rf ${OURS.join(" ")}
FROM scratch AS ${STAGE}
COPY --from=${STAGE}-draft /context /

`;
}

function redirections(instruction: Instruction): Edit[] {
  const keyword = instruction.getKeyword();
  if (keyword === "RUN") {
    return flagsOf(instruction)
      .filter(mountsContext)
      .map((flag) => ({ range: flag.getRange(), text: `${flag.toString()},from=${STAGE}` }));
  }
  if (keyword !== "COPY" && keyword !== "ADD") return [];
  if (flagsOf(instruction).some((flag) => flag.getName() === "from")) return [];
  const sources = sourcesOf(instruction as JSONInstruction);
  // ADD cannot read from a stage. Unless it may fetch or unpack, COPY does the same.
  const isCopy =
    keyword === "COPY" || !sources.some((source) => /[$:]|\.t(ar|[gbx]z)/.test(source));
  if (!isCopy || !sources.some(mayBeOurs)) return [];
  return [{ range: instruction.getInstructionRange(), text: `COPY --from=${STAGE}` }];
}

function sourcesOf(instruction: JSONInstruction): string[] {
  const quoted = instruction.getJSONStrings().map((word) => word.getJSONValue());
  const words =
    quoted.length > 0 ? quoted : instruction.getArguments().map((word) => word.getValue());
  if (words.some((word) => word.startsWith("<<"))) return [];
  return words.slice(0, -1).map((word) => word.replace(/["']/g, ""));
}

function mayBeOurs(source: string): boolean {
  const [, top = ""] = posix.resolve("/", source).split("/");
  return top === "" || /[$*?[]/.test(top) || [...OURS, ...REPLACED].includes(top);
}

function mountsContext(flag: Flag): boolean {
  const option = (...names: string[]): string | undefined =>
    names.map((name) => flag.getOption(name)?.getValue()).find(Boolean) ?? undefined;
  const isBind = flag.getName() === "mount" && (option("type") ?? "bind") === "bind";
  return isBind && !option("from") && mayBeOurs(option("source", "src") ?? ".");
}

/** A stage may be named by its place in the file. */
function renumberings(instruction: Instruction): Edit[] {
  return flagsOf(instruction).flatMap((flag) => {
    const text = flag
      .toString()
      .replace(/(?<=\bfrom=)\d+(?=,|$)/, (place) => String(Number(place) + STAGES_ADDED));
    return text === flag.toString() ? [] : [{ range: flag.getRange(), text }];
  });
}

function flagsOf(instruction: Instruction): Flag[] {
  return (instruction as Partial<JSONInstruction>).getFlags?.() ?? [];
}

function applied(text: string, edits: Edit[]): string {
  const lines = text.split("\n");
  const offset = ({ line, character }: Range["start"]): number =>
    lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, character);
  return edits
    .sort((a, b) => offset(b.range.start) - offset(a.range.start))
    .reduce(
      (rest, { range, text }) =>
        rest.slice(0, offset(range.start)) + text + rest.slice(offset(range.end)),
      text,
    );
}
