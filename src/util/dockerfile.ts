/** Reads a Dockerfile that someone else wrote. */
import { posix } from "node:path";
import {
  DockerfileParser,
  type From,
  type Instruction,
  type PropertyInstruction,
} from "dockerfile-ast";

/** What a Dockerfile says of the image that it builds. What its base image sets is not known. */
export interface ImageFacts {
  /** The image that it starts from, through any earlier stages. */
  base: string;
  user?: string;
  workdir?: string;
}

type Variables = Map<string, string>;
interface Stage extends ImageFacts {
  variables: Variables;
}

/** Undefined when there is no FROM. */
export function imageFacts(dockerfile: string): ImageFacts | undefined {
  const global: Variables = new Map();
  const named = new Map<string, Stage>();
  let stage: Stage | undefined;
  for (const instruction of DockerfileParser.parse(dockerfile).getInstructions()) {
    const keyword = instruction.getKeyword();
    const variables = stage?.variables ?? global;
    const words = instruction.getArguments().map((word) => word.getValue());
    if (keyword === "FROM") {
      const base = expand(words[0] ?? "", global);
      const parent = named.get(base.toLowerCase());
      stage = { base, ...parent, variables: new Map(parent?.variables) };
      named.set((instruction as From).getBuildStage()?.toLowerCase() ?? " ", stage);
    } else if (keyword === "ARG" || keyword === "ENV") {
      for (const [name, value] of assignmentsOf(instruction)) {
        const settled = value === null ? global.get(name) : expand(value, variables);
        if (settled !== undefined) variables.set(name, settled);
      }
    } else if (stage && keyword === "USER") {
      stage.user = expand(words.join(" "), variables);
    } else if (stage && keyword === "WORKDIR") {
      stage.workdir = posix.resolve(stage.workdir ?? "/", expand(words.join(" "), variables));
    }
  }
  return stage && { base: stage.base, user: stage.user, workdir: stage.workdir };
}

function assignmentsOf(instruction: Instruction): [string, string | null][] {
  const properties = (instruction as PropertyInstruction).getProperties();
  return properties.map((property) => [property.getName(), property.getValue()]);
}

/** A variable that the file does not set stays as written: the base image may set it. */
function expand(text: string, variables: Variables): string {
  const reference = /\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\})/g;
  return text
    .replace(/["']/g, "")
    .replace(
      reference,
      (whole, bare?: string, braced?: string, fallback?: string) =>
        variables.get(bare ?? braced ?? "") || (fallback ?? whole),
    );
}
