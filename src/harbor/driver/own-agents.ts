/** All that we know of our own agents. Any other name is one of Harbor's, or a class to import. */
import * as z from "zod";
import type { TaskDraft } from "../../contracts/draft.js";
import { AGENT_VARIABLES } from "../../formats/agent-files.js";
import { PLACEHOLDER } from "../../formats/launch.js";
import { sourceFaults, sourceFields, withDefaultRef } from "../../sources/source.js";
import { suggest } from "../../util/suggest.js";

export const SCRIPTED = "scripted";

const variable = z.string().regex(/^[A-Za-z_]\w*$/, "give a variable's name, not its value.");

const commandKwargs = z
  .strictObject({
    ...sourceFields,
    command: z.string().trim().min(1, "is empty. Name the program that is your agent."),
    args: z.array(z.string()).default([]),
    env: z.record(variable, z.string()).default({}),
    secrets: z.array(variable).default([]),
  })
  .superRefine((kwargs, context) => {
    const fault = (key: string, message: string): void =>
      context.addIssue({ code: "custom", path: [key], message });
    for (const [key, message] of sourceFaults(kwargs)) fault(key, message);
    if (/^[^/\s]+\s/.test(kwargs.command))
      fault("command", "names the program alone. Put its arguments in args.");
    const known = [...AGENT_VARIABLES, ...kwargs.secrets];
    for (const key of ["args", "env"] as const) {
      for (const [whole, name = ""] of JSON.stringify(kwargs[key]).matchAll(PLACEHOLDER)) {
        if (!known.includes(name))
          fault(key, `${whole} is not listed in secrets. ${suggest(name, known)}`);
      }
    }
  })
  .overwrite(withDefaultRef);

/** A program, and the source that it comes from. */
export type AgentCommand = z.output<typeof commandKwargs>;

export interface OwnAgent {
  /** Its Harbor class. */
  importPath: string;
  /** A model may get it to run any command in its sandbox. */
  hasShell: boolean;
  /** Reads `[agent_kwargs]` as the command to run behind the model-call log. None for no model. */
  command?: z.ZodType<AgentCommand>;
  /** The bundled program that it is, which speaks only to the providers that the log knows. */
  program?: string;
  /** It can drive the browser with no toolset. */
  bringsTools?: boolean;
  /** For an arm that sets no `max_steps`. */
  maxSteps?: number;
  /** Adds to each task what the kwargs call for. */
  prepare?(task: TaskDraft, kwargs: Record<string, unknown>): void;
}

export const OWN_AGENTS: Record<string, OwnAgent> = {
  [SCRIPTED]: {
    importPath: "bench_harbor.scripted:ScriptedAgent",
    hasShell: false,
    bringsTools: true,
    prepare(task, { script }) {
      if (script) task.addProgram("script-runner", "scripted-agent");
    },
  },
  command: {
    importPath: "bench_harbor.command:CommandAgent",
    hasShell: true,
    command: commandKwargs,
    bringsTools: true,
  },
  basic: {
    importPath: "bench_harbor.command:BasicAgent",
    hasShell: false,
    command: z.strictObject({}).transform(() => commandKwargs.parse({ command: "basic-agent" })),
    program: "basic-agent",
    maxSteps: 50,
  },
};

export function ownAgent(name: string): OwnAgent | undefined {
  return Object.hasOwn(OWN_AGENTS, name) ? OWN_AGENTS[name] : undefined;
}
