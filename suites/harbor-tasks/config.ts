/** A Harbor task's task.toml. Only what we act on, or what would break a draft: Harbor checks the rest. */
import { z } from "kernel-benchmarks";

/** Harbor reads "60" as 60. */
const seconds = z
  .preprocess(
    (value) => (typeof value === "string" && Number(value)) || value,
    z.number().positive(),
  )
  .optional();
const env = z.record(z.string(), z.string()).optional();
const phase = z
  .looseObject({
    timeout_sec: seconds,
    env,
    user: z.union([z.string(), z.int()]).optional(),
    collect: z.array(z.unknown()).optional(),
  })
  .default({});

const server = z
  .looseObject({ name: z.string() })
  .refine((one) => (one.transport === "stdio" ? one.command : one.url), {
    error: 'needs a url, or a command with transport = "stdio".',
  });

export const taskToml = z.looseObject({
  metadata: z.record(z.string(), z.unknown()).default({}),
  agent: phase,
  verifier: phase,
  environment: z
    .looseObject({
      docker_image: z.string().trim().optional(),
      workdir: z.string().optional(),
      build_timeout_sec: seconds,
      env,
      mcp_servers: z.array(server).optional(),
    })
    .default({}),
  steps: z.array(z.looseObject({ name: z.string(), agent: phase, verifier: phase })).default([]),
});
export type TaskToml = z.infer<typeof taskToml>;

/** Of a task's docker-compose.yaml, what bears on the container that the agent runs in. */
export const composeFile = z.looseObject({
  services: z
    .looseObject({
      main: z
        .looseObject({
          image: z.string().nullish(),
          build: z.union([z.string(), z.record(z.string(), z.unknown())]).nullish(),
          volumes: z.array(z.union([z.string(), z.looseObject({})])).nullish(),
        })
        .nullish(),
    })
    .nullish(),
});
export type MainService = NonNullable<NonNullable<z.infer<typeof composeFile>["services"]>["main"]>;
