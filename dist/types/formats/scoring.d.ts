/** How a run is scored and tabled. Suites and toolsets declare it; the plan carries it as data. */
import * as z from "zod";
export declare const FIGURES: readonly ["configuration", "success", "infra", "retries", "ungraded", "medianAgentTime", "medianDuration", "medianCalls", "cost"];
declare const column: z.ZodUnion<readonly [z.ZodObject<{
    title: z.ZodString;
    reward: z.ZodString;
    mishap: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, z.ZodObject<{
    title: z.ZodString;
    figure: z.ZodEnum<{
        configuration: "configuration";
        success: "success";
        infra: "infra";
        retries: "retries";
        ungraded: "ungraded";
        medianAgentTime: "medianAgentTime";
        medianDuration: "medianDuration";
        medianCalls: "medianCalls";
        cost: "cost";
    }>;
}, z.core.$strip>, z.ZodObject<{
    checks: z.ZodLiteral<true>;
}, z.core.$strip>]>;
export type Column = z.infer<typeof column>;
/** A reward that is 1 when the trial used its toolset as meant. Counted over trials that have it. */
declare const check: z.ZodObject<{
    title: z.ZodString;
    reward: z.ZodString;
}, z.core.$strip>;
export type Check = z.infer<typeof check>;
/** A model, as an arm names one. Without `baseUrl` it is `provider/name`. */
export declare const judgeModelSchema: z.ZodObject<{
    model: z.ZodString;
    baseUrl: z.ZodOptional<z.ZodString>;
    apiKeyEnv: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type JudgeModel = z.infer<typeof judgeModelSchema>;
export declare const scoringSchema: z.ZodObject<{
    primaryScore: z.ZodString;
    selfReported: z.ZodBoolean;
    chosen: z.ZodOptional<z.ZodString>;
    answer: z.ZodOptional<z.ZodObject<{
        note: z.ZodString;
        field: z.ZodString;
        otherwise: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    forJudge: z.ZodOptional<z.ZodArray<z.ZodString>>;
    judge: z.ZodOptional<z.ZodObject<{
        model: z.ZodString;
        baseUrl: z.ZodOptional<z.ZodString>;
        apiKeyEnv: z.ZodOptional<z.ZodString>;
        sample: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>;
    columns: z.ZodArray<z.ZodUnion<readonly [z.ZodObject<{
        title: z.ZodString;
        reward: z.ZodString;
        mishap: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>, z.ZodObject<{
        title: z.ZodString;
        figure: z.ZodEnum<{
            configuration: "configuration";
            success: "success";
            infra: "infra";
            retries: "retries";
            ungraded: "ungraded";
            medianAgentTime: "medianAgentTime";
            medianDuration: "medianDuration";
            medianCalls: "medianCalls";
            cost: "cost";
        }>;
    }, z.core.$strip>, z.ZodObject<{
        checks: z.ZodLiteral<true>;
    }, z.core.$strip>]>>;
    checks: z.ZodArray<z.ZodObject<{
        title: z.ZodString;
        reward: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Scoring = z.infer<typeof scoringSchema>;
/** For a suite that declares nothing, and for job directories that no suite recognises. */
export declare const DEFAULT_SCORING: Scoring;
export {};
