import { expect, it } from "vitest";
import { withOwnContext } from "../../src/prepare/own-context.js";

const FROM = "--from=bench-task-context";
const lastStage = (text: string) =>
  withOwnContext(`FROM debian\n${text}`, "base").split("FROM debian\n")[1];

it.each([
  ["COPY . /app", `COPY ${FROM} . /app`],
  ["copy --chown=a:a ./ \\\n  ./", `COPY ${FROM} --chown=a:a ./ \\\n  ./`],
  ['COPY ["*.json", "/app/"]', `COPY ${FROM} ["*.json", "/app/"]`],
  ["COPY a Dockerfile /app/", `COPY ${FROM} a Dockerfile /app/`],
  ["ADD . /app", `COPY ${FROM} . /app`],
  ["RUN --mount=target=/src ls", "RUN --mount=target=/src,from=bench-task-context ls"],
  ["COPY . /a\nCOPY --from=0 /b /b", `COPY ${FROM} . /a\nCOPY --from=2 /b /b`],
])("keeps our files from %j", (text, wanted) => {
  expect(lastStage(text)).toBe(wanted);
});

it.each([
  "COPY data/ .",
  "COPY --from=0 . /app",
  "ADD *.tar.gz /app/",
  "ADD https://example.com/a?b /a",
  "RUN --mount=type=cache,target=/cache ls",
  "COPY <<EOF /a\nCOPY . /app\nEOF",
])("leaves %j as it is", (text) => {
  expect(withOwnContext(`FROM debian\n${text}`, "base")).toBe(`FROM debian\n${text}`);
});

it("leaves directives and global arguments at the top", () => {
  const top = "# syntax=docker/dockerfile:1\nARG BASE=debian\n";
  expect(withOwnContext(`${top}FROM $BASE\nCOPY . .`, "base")).toContain(`${top}FROM base AS`);
});
