import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { askModel, modelCredential, type Question } from "../../src/models/index.js";
import { type Asked, ModelFault, serveModel } from "../support/model.js";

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

    it("gives up on an outage after three requests", async () => {
      const { ask, asked } = await asker(model, () => new ModelFault(503));
      await expect(ask()).rejects.toMatchObject({
        message: `${model} failed with HTTP 503: The service is overloaded.`,
        refused: false,
      });
      expect(asked).toHaveLength(3);
    });

    it("never returns an answer outside the schema", async () => {
      const { ask, asked } = await asker(model, () => ({ colour: "green" }));
      await expect(ask()).rejects.toThrow("does not fit the schema");
      expect(asked).toHaveLength(2);
    });

    it("reports a refused key at once, without quoting it", async () => {
      const { ask, env, requests } = await asker(model, () => ({}));
      const wrong = { ...env, [modelCredential(model).name]: "wrong-key" };
      await expect(ask({ env: wrong })).rejects.toMatchObject({
        message: expect.not.stringContaining("wrong-key"),
        refused: true,
      });
      expect(requests).toHaveLength(1);
    });
  },
);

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
