/** Plans of earlier versions. */
import * as z from "zod";
import { migration, type Stored } from "./migration.js";

const version1 = z.looseObject({
  environment: z.string(),
  wave: z.number(),
  attempts: z.number().max(10_000),
  tasks: z.array(z.looseObject({ id: z.string() })),
});

export const planFromVersion1 = migration(1, version1, (old) => ({
  ...old,
  browser: old.environment === "kernel" ? "kernel" : "chromium",
  screenshots: "off",
  waves: wavesOfVersion1(old),
  chosen: { failedIn: null, sampleOf: null },
  fingerprint: null,
}));

/** A plan of version 1 describes one wave. One of a later wave does not say how the first was placed. */
function wavesOfVersion1(old: z.infer<typeof version1>): Stored[] {
  const { wave: number, createdAt, slots, maxParallel, shards } = old;
  const own = { number, createdAt, slots, maxParallel, shards };
  if (number === 1) return [own];
  const blocks = Array.from({ length: old.attempts }).flatMap((_, index) =>
    old.tasks.map(({ id }) => ({ task: id, attempt: index + 1 })),
  );
  const whole = { index: 1, estimatedSeconds: 0, maxCostUsd: null, blocks };
  return [{ ...own, number: 1, shards: [whole] }, own];
}

const version2 = z.looseObject({
  arms: z.array(z.looseObject({ name: z.string() })),
  gate: z
    .looseObject({
      request: z.string(),
      scope: z.looseObject({ toolsetArgs: z.record(z.string(), z.string()) }),
    })
    .optional(),
});

export const planFromVersion2 = migration(2, version2, (old) => ({
  ...old,
  request: null,
  // Version 2 did not say which arms were variants of another.
  arms: old.arms.map((arm) => ({ ...arm, origin: { arm: arm.name, varied: {} } })),
  gate: old.gate && {
    ...old.gate,
    requestHash: old.gate.request,
    scope: { ...old.gate.scope, repository: Object.values(old.gate.scope.toolsetArgs)[0] },
  },
}));
