/** How a run is scored and tabled. Suites and toolsets declare it; the plan carries it as data. */
import * as z from "zod";

export const FIGURES = [
  "configuration",
  "success",
  "infra",
  "retries",
  "ungraded",
  "medianAgentTime",
  "medianDuration",
  "medianCalls",
  "cost",
] as const;

const column = z.union([
  /** Graded trials where the reward is 1, out of graded trials. A `mishap` that never befell is left out. */
  z.object({ title: z.string(), reward: z.string(), mishap: z.boolean().optional() }),
  /** A figure that the core computes. */
  z.object({ title: z.string(), figure: z.enum(FIGURES) }),
  /** Where the toolsets' checks go, less those that the suite lists itself. */
  z.object({ checks: z.literal(true) }),
]);
export type Column = z.infer<typeof column>;

/** A reward that is 1 when the trial used its toolset as meant. Counted over trials that have it. */
const check = z.object({ title: z.string(), reward: z.string() });
export type Check = z.infer<typeof check>;

/** A model, as an arm names one. Without `baseUrl` it is `provider/name`. */
export const judgeModelSchema = z.object({
  model: z.string(),
  baseUrl: z.string().optional(),
  apiKeyEnv: z.string().optional(),
});
export type JudgeModel = z.infer<typeof judgeModelSchema>;

export const scoringSchema = z.object({
  primaryScore: z.string(),
  selfReported: z.boolean(),
  /** The score that decides every task, when a user chose one. It changes no record. */
  chosen: z.string().optional(),
  /** Where the agent's answer is, for the judge: a field of one of the notes, or `otherwise` another. */
  answer: z
    .object({ note: z.string(), field: z.string(), otherwise: z.string().optional() })
    .optional(),
  /** The tasks that have facts, or nothing that checks them. A judge decides them, if there is one. */
  forJudge: z.array(z.string()).optional(),
  /** It grades trials as they finish, and `sample` of those that it does not decide. */
  judge: judgeModelSchema.extend({ sample: z.number().int().optional() }).optional(),
  columns: z.array(column),
  checks: z.array(check),
});
export type Scoring = z.infer<typeof scoringSchema>;

/** For a suite that declares nothing, and for job directories that no suite recognises. */
export const DEFAULT_SCORING: Scoring = {
  primaryScore: "reward",
  selfReported: false,
  columns: [
    { title: "Configuration", figure: "configuration" },
    { title: "Success", figure: "success" },
    { title: "Infra", figure: "infra" },
    { title: "Retries", figure: "retries" },
    { title: "Ungraded", figure: "ungraded" },
    { checks: true },
    { title: "Median agent time", figure: "medianAgentTime" },
    { title: "Median calls", figure: "medianCalls" },
    { title: "Cost", figure: "cost" },
  ],
  checks: [],
};
