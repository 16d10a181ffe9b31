/** A user's folder with one TOML task and scripted arms, for trying toolsets through `bench`. */
import { stringify } from "smol-toml";
import { runIn } from "./project.js";
import { scratch } from "./scratch.js";
import { SHOP } from "./xwebmcp.js";

export interface ArmSpec {
  toolset: string;
  args: Record<string, unknown>;
  /** It returns what the agent then gives `finalize` as its evidence, in JSON. */
  script?: string;
}

/** The benchmark is `shop`, and its task `kettle`. */
export function shopCatalog(
  arms: Record<string, ArmSpec>,
  {
    url = "http://127.0.0.1:1/",
    task = {},
    files = {},
  }: { url?: string; task?: object; files?: object } = {},
) {
  const armFiles = Object.entries(arms).map(([name, { toolset, args, script = "return null" }]) => {
    const finalizing = `const evidence = JSON.stringify(await (async () => {${script}\n})());
      await call("bench", "finalize", { evidence, reasoning: "Scripted.", outcome: "success" });`;
    const arm = {
      agent: "scripted",
      toolset,
      toolset_args: args,
      agent_kwargs: { script: finalizing },
    };
    return [`arms/${name}.toml`, stringify(arm)];
  });
  return scratch({
    "benchmarks/shop.toml": stringify({
      suite: "toml-tasks",
      env: "local",
      arms: Object.keys(arms),
    }),
    "tasks/shop.toml": stringify({
      site: SHOP,
      start_url: url,
      tasks: [{ id: "kettle", goal: "Find the kettle's price.", ...task }],
    }),
    ...Object.fromEntries(armFiles),
    ...files,
  });
}

/** The last record of each arm in the folder's one run, with what its script returned. */
export function recordsIn(cwd: string) {
  const run = runIn(cwd);
  return Object.fromEntries(
    run.trials.map((trial) => {
      const record = run.record(trial.record!.id);
      const finalized = record.detail.notes["finalize.json"] as { evidence: string } | undefined;
      return [record.arm, { ...record, returned: finalized && JSON.parse(finalized.evidence) }];
    }),
  );
}
