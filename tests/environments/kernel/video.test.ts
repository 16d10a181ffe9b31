/** Kernel's video, from the Python that records it to the record and `bench show`. */
import { readFileSync } from "node:fs";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { readTrial } from "../../../src/harbor/output/read-trial.js";
import { trialText } from "../../../src/report/trial-text.js";
import { aRun } from "../../support/builders.js";
import { startPython } from "../../support/kernel/python.js";
import { type Fault, firstCalls, serveKernel } from "../../support/kernel/server.js";
import { refusal } from "../../support/kernel/vm-routes.js";
import { writeFiles } from "../../support/scratch.js";

const kernel = await serveKernel();
const python = startPython(kernel.env);
afterEach(() => kernel.reset());
afterAll(() => Promise.all([python.kill(), kernel.close()]));

/** Gives the trial's directory, whose error quotes the video's address. */
async function filmed(ending = "await env.stop(delete=True)") {
  const dir = await python.run(`
    env = make(video=True)
    await env.acquire()
    await env._browser.begin_video()
    ${ending}
    return str(env.trial_paths.trial_dir)`);
  const url = kernel.browsers[0]!.replays[0]?.url;
  const exception_message = `See ${url} or ${url && new URL(url).searchParams.get("jwt")} for more`;
  const exception_info = { exception_type: "RuntimeError", exception_message };
  writeFiles(dir, { "result.json": JSON.stringify({ task_name: "task", exception_info }) });
  return dir;
}

const recordOf = (dir: string, sharesVideo = true, secrets: string[] = []) =>
  readTrial(dir, { arm: "a", scoring: DEFAULT_SCORING, strict: false, secrets, sharesVideo });

const onStop = (fault: Fault) => (call: string) => (call.endsWith("/stop") ? fault : undefined);

describe("a video", () => {
  test.each(["await env.stop(delete=True)", "await env.release()"])(
    "is stored before its browser is deleted, by %s",
    async (ending) => {
      const dir = await filmed(ending);
      expect(kernel.browsers).toMatchObject([{ deleted: true, replays: [{ stored: true }] }]);
      const { url } = kernel.browsers[0]!.replays[0]!;
      expect(recordOf(dir).detail.video).toEqual({ url, problem: null });
    },
  );

  test("is begun once, though the reply is lost", async () => {
    kernel.settings.fault = firstCalls("POST replays", "drop");
    await filmed();
    expect(kernel.browsers[0]!.replays).toMatchObject([{ stored: true }]);
  });

  test("that Kernel refuses fails no trial", async () => {
    kernel.settings.fault = firstCalls(
      "POST replays",
      refusal(403, "forbidden", "Not on this plan"),
    );
    const problem = "Kernel recorded no video: Not on this plan";
    expect(recordOf(await filmed()).detail.video).toEqual({ url: null, problem });
  });

  test.each([
    [400, "await env.stop(delete=True)"],
    ["hang", "await asyncio.gather(env.stop(delete=True), env.release())"],
  ] as const)("whose stop fails (%s) keeps no browser alive", async (fault, ending) => {
    kernel.settings.fault = onStop(fault);
    const dir = await filmed(ending);
    expect(kernel.active()).toEqual([]);
    expect(recordOf(dir).detail.video!.problem).toContain("may be lost");
  });
});

describe("its address", () => {
  const shown = (record: ReturnType<typeof recordOf>) => {
    const run = { ...aRun([record]), detail: () => record.detail };
    return trialText(run, run.trials[0]!, { files: {} });
  };

  test("leaves the raw trial only when pictures are shared", async () => {
    const dir = await filmed();
    const { url } = kernel.browsers[0]!.replays[0]!;
    const token = new URL(url).searchParams.get("jwt")!;
    expect(readFileSync(`${dir}/bench-browser.json`, "utf8")).toContain(url);

    const kept = recordOf(dir, false);
    expect(kept.error!.message).toMatch(/^See \[redacted.* for more$/);
    expect(JSON.stringify(kept) + shown(kept)).not.toContain(token);
    expect(shown(kept)).toContain("Its address is private");
    expect(shown(recordOf(dir))).toContain(`Video\n  ${url}`);
    expect(recordOf(dir, true, [token]).detail.video!.url).toBeNull();
  });

  test("is not shared while its browser may be alive", async () => {
    kernel.settings.fault = firstCalls("DELETE browser", 400);
    expect(recordOf(await filmed()).detail.video!.url).toBeNull();
  });
});
