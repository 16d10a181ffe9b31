import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { askModel, type Question } from "../../src/models/index.js";
import { modelCredential } from "../../src/models/name.js";
import { type Asked, ModelFault, serveModel, Stopped } from "../support/model.js";
import { serveTurns } from "../support/turn-model.js";

const schema = z.object({ colour: z.enum(["red", "blue"]) });

async function asker(model: string, respond: (asked: Asked) => unknown) {
  const server = await serveModel(respond);
  onTestFinished(server.close);
  const question = { model, system: "Be brief.", prompt: "Sky?", schema, env: server.env };
  const ask = (fields: Partial<Question<unknown>> = {}) => askModel({ ...question, ...fields });
  return { ...server, ask };
}

const inTurn = (...answers: unknown[]) => {
  return () => answers.shift();
};

describe.each(["anthropic/claude-haiku-5-5", "anthropic/claude-3-haiku", "openai/gpt-6-luna"])(
  "%s",
  (model) => {
    it("sends the question and returns the checked answer", async () => {
      const { ask, asked } = await asker(model, () => ({ colour: "blue" }));
      expect(await ask()).toEqual({ colour: "blue" });
      expect(asked).toMatchObject([
        { system: "Be brief.", prompt: "Sky?", schema: { required: ["colour"] } },
      ]);
    });

    it("gets past a rate limit and one malformed answer", async () => {
      const { ask } = await asker(model, inTurn(new ModelFault(429), "Hm.", { colour: "red" }));
      expect(await ask()).toEqual({ colour: "red" });
    });

    it("gives up on an outage after five requests", async () => {
      const { ask, asked } = await asker(model, () => new ModelFault(503));
      await expect(ask()).rejects.toMatchObject({
        message: `${model} failed with HTTP 503: The service is overloaded.`,
        fault: "outage",
      });
      expect(asked).toHaveLength(5);
    });

    it("never returns an answer outside the schema", async () => {
      const { ask, asked } = await asker(model, () => ({ colour: "green" }));
      await expect(ask()).rejects.toThrow("does not fit the schema");
      expect(asked).toHaveLength(2);
    });

    it("names a refusal by its finish reason, and pays for it once", async () => {
      const { ask, asked } = await asker(model, () => new Stopped("refusal", "No."));
      await expect(ask()).rejects.toMatchObject({
        message: expect.stringMatching(
          /refused to answer \(finish reason: (refusal|content.filter)/,
        ),
        fault: "refusal",
      });
      expect(asked).toHaveLength(1);
    });

    it("gives a reply that was cut off more tokens, and names its finish reason", async () => {
      const { ask, asked } = await asker(model, () => new Stopped("length", '{"col'));
      await expect(ask()).rejects.toThrow(/cut off .*finish reason: max_/);
      // The SDK holds an old model to its own limit.
      if (!model.includes("claude-3"))
        expect(asked.map((one) => one.maxTokens)).toEqual([8192, 32_000]);
    });

    it("reports a refused key at once, without quoting it", async () => {
      const { ask, env, requests } = await asker(model, () => ({}));
      const wrong = { ...env, [modelCredential(model).name]: "wrong-key" };
      await expect(ask({ env: wrong })).rejects.toMatchObject({
        message: expect.not.stringContaining("wrong-key"),
        fault: "access",
      });
      expect(requests).toHaveLength(1);
    });
  },
);

it.each([
  '{"colour": "Blue"}',
  '```json\n{"colour": " BLUE "}\n```',
  '<think>{"colour": "red"}?</think>Here it is: {"colour": "blue"}. Bye.',
])("reads %j at the first try, from any Chat Completions endpoint", async (text) => {
  const { ask, url, requests } = await asker("org/smol", () => text);
  expect(await ask({ baseUrl: `${url}/v1` })).toEqual({ colour: "blue" });
  // The provider's key is set, and is not for this endpoint.
  expect(requests).toMatchObject([
    { json: { model: "org/smol" }, headers: { authorization: "Bearer no-key-needed" } },
  ]);
});

it("does without a schema where the endpoint takes none", async () => {
  const { ask, url } = await asker("smol", ({ schema }) =>
    schema ? new ModelFault(400, "This response_format type is unavailable.") : { colour: "red" },
  );
  expect(await ask({ baseUrl: `${url}/v1` })).toEqual({ colour: "red" });
});

it.each([
  [3000, 0, "too_long"],
  [8192, 0, "too_long"],
  [7100, 0, undefined],
  [3000, 4100, undefined],
])("takes %i tokens and %i cached, for 6,000 words, as: %s", async (counted, cached, fault) => {
  const usage = { prompt_tokens: counted, prompt_tokens_details: { cached_tokens: cached } };
  const { url, close } = await serveTurns([{ text: '{"colour": "red"}', usage }]);
  onTestFinished(close);
  const prompt = "The red mug is sold out. ".repeat(1000);
  const question = { model: "smol", baseUrl: `${url}/v1`, system: "", prompt, schema, env: {} };
  const answer = await askModel(question).catch((error) => error);
  expect(answer).toMatchObject(fault ? { fault } : { colour: "red" });
});

it("waits out a Retry-After of a minute", async () => {
  const limited = new ModelFault(429, "Slow down.", { "retry-after": "60" });
  const { ask, asked } = await asker("openai/gpt-6-luna", () => limited);
  await expect(ask({ signal: AbortSignal.timeout(500) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect(asked.length).toBeLessThanOrEqual(1);
});

it("stops when its signal fires", async () => {
  const stop = new AbortController();
  const { ask } = await asker("openai/gpt-6-luna", () => {
    stop.abort(new Error("Stopped"));
    return new Promise(() => {});
  });
  await expect(ask({ signal: stop.signal })).rejects.toThrow(/^Stopped$/);
});

it("names a missing key and a malformed model before any request", async () => {
  const { ask, env, requests } = await asker("openai/gpt-6-luna", () => ({}));
  await expect(ask({ env: { ...env, OPENAI_API_KEY: " " } })).rejects.toThrow("Set OPENAI_API_KEY");
  await expect(ask({ model: "gpt-6-luna" })).rejects.toThrow("openai/<name>");
  expect(requests).toEqual([]);
});
