/** What a replay hands to the player inside its task, and what the player hands back. */

/** A task file. */
export const REPLAY_SCRIPT = "replay-script.json";
/** A verifier note, so that it is redacted with the record. */
export const REPLAY_NOTE = "replay.json";

export interface ReplayScript {
  /** The address that the stored trial's site was served at, if the task serves one. */
  origin: string | null;
  /** The site outlasts the play, so a click on the wrong element is not undone. */
  isLive: boolean;
  /** One for each direct call of the stored trial. */
  steps: ReplayStep[];
}

export interface ReplayStep {
  server: string;
  tool: string;
  arguments: Record<string, unknown>;
  /** The names of the arguments that held the id of the browser. */
  sessionArguments: string[];
  /** How long the agent thought before it, up to a limit: pages load meanwhile. */
  pauseMs: number;
  /** The tools that the call made nested calls to. All must be on offer for it to be played. */
  nested: string[];
  /** The stored result, where a later call quotes an id or an element's ref from it. */
  result?: string;
  /** Why it must not be played. */
  skip?: string;
}

/** The log of a step that the player reached. */
export type StepLog = { skipped: string } | { sentAt: string; error?: string };

export interface ReplayNote {
  steps: StepLog[];
  /** Each tool on offer, nested ones too. */
  tools: { name: string; inputSchema: string }[];
}

/** Ids that a server makes up: long, and of both letters and digits. */
export function idsIn(text: string): RegExpExecArray[] {
  const words = [...text.matchAll(/[\w@-]{12,}/g)];
  return words.filter(([word]) => /\d\D+\d+\D+\d/.test(word.slice(0, 100)) && /[a-z]/i.test(word));
}
