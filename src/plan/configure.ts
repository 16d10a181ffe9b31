/** Settles each task's browser settings and guidance under each arm. */
import { setMaxListeners } from "node:events";
import pMap from "p-map";
import { hostAt } from "../catalog/at-commit.js";
import { environmentOf } from "../environments/index.js";
import type { Plan, TaskSettings } from "../formats/plan.js";
import type { Preparer } from "../prepare/preparer.js";
import { taskToml } from "../prepare/write.js";
import { createRedactor } from "../records/redact/index.js";
import { createOnce } from "../util/cache.js";
import { InputError } from "../util/errors.js";
import { dollars } from "../util/format.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { askConfigurator, type ConfiguratorInput } from "./configurator.js";
import { credentialsOf, refuseSecrets, secretsOf } from "./credentials.js";
import type { Selection } from "./select.js";

const CONFIGURATORS_AT_ONCE = 8;
const NO_ANSWER: TaskSettings = { browser: {}, steering: null, provenance: {} };

/** A configurator may call a model, so it is asked once per task and args, whatever the arms. */
export async function configureTasks(
  host: Host,
  selection: Selection,
  preparer: Preparer,
): Promise<Pick<Plan, "settings" | "configuratorsUsd">> {
  const environment = environmentOf(selection);
  const settings: Plan["settings"] = {};
  const once = createOnce();
  const secrets = secretsOf(host, await credentialsOf(host, selection));
  const catalog = await hostAt(host, selection.benchmark.commit);
  const stop = new AbortController();
  setMaxListeners(CONFIGURATORS_AT_ONCE, stop.signal);

  const cap = selection.limits.maxCostUsd ?? Infinity;
  let spent = 0;
  const ask = async (name: string, question: ConfiguratorInput): Promise<TaskSettings> => {
    if (spent >= cap) {
      throw new InputError(
        `The configurators reached the cost cap of ${dollars(cap)}, so no trial was started. ` +
          "Raise max-cost or the benchmark's max_cost, or select fewer tasks.",
      );
    }
    const answer = await askConfigurator(catalog, name, question, stop.signal);
    spent += answer.usd;
    return answer.settings;
  };

  const pairs = selection.arms.flatMap((arm) => selection.tasks.map((task) => ({ arm, task })));
  const settle = async ({ arm, task }: (typeof pairs)[number]): Promise<TaskSettings> => {
    const draft = await preparer.generate(task.id);
    const { configurator, configuratorArgs: args } = arm;
    const answer = configurator
      ? await once(hashOf([configurator, args, task.id], 32), () => {
          const seen = { config: taskToml(draft), instruction: draft.instruction };
          return ask(configurator, { taskId: task.id, task: seen, args });
        })
      : NO_ANSWER;
    const browser = { ...draft.browser, ...arm.browser, ...answer.browser };
    const source = `${arm.file}, on task "${task.id}"`;
    environment.checkSettings(browser, source);
    refuseSecrets(browser, secrets, `${source}: the browser settings`);
    return masked({ ...answer, browser }, secrets);
  };

  try {
    const settled = await pMap(pairs, settle, { concurrency: CONFIGURATORS_AT_ONCE });
    pairs.forEach(({ arm, task }, index) => {
      (settings[arm.name] ??= {})[task.id] = settled[index]!;
    });
    return { settings, configuratorsUsd: spent || undefined };
  } finally {
    stop.abort();
  }
}

/** Advice can be masked, while a masked setting would be a wrong one. */
function masked(settings: TaskSettings, secrets: string[]): TaskSettings {
  const redactor = createRedactor({ secrets });
  const mask = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? redactor.text(value) : value;
  return {
    browser: settings.browser,
    steering: settings.steering && redactor.text(settings.steering),
    provenance: JSON.parse(JSON.stringify(settings.provenance), mask) as TaskSettings["provenance"],
  };
}
