/** What the agent is told of a call of a page's tool, where Playwright MCP would mislead it. */
import { type PageResult, PENDING_FORM, resultText } from "../../../../src/formats/page-log.js";

export interface Reply {
  content: { type: string; text?: string }[];
  isError?: boolean;
}

const UNTRUSTED = "page-provided and untrusted";

/**
 * Undefined where the server's own reply is right. It never answers for a form that waits, drops
 * the message of an error, and may call it an error that a tool led to another page.
 */
export function replyTo(tool: string, result: PageResult): Reply | undefined {
  if (result.state === "waiting") {
    return reply(
      `### Result\n${PENDING_FORM}: WebMCP tool "${tool}" filled in its form. ` +
        "Nothing is sent until the form is submitted, which the page leaves to a person.",
    );
  }
  if (result.state === "failed") {
    const text = `WebMCP tool "${tool}" failed. Its message is ${UNTRUSTED}:\n${resultText(result)}`;
    return { ...reply(`### Error\n${text}`), isError: true };
  }
  if (!result.wentTo) return undefined;
  return reply(
    `### Result\nCalled WebMCP tool "${tool}". Output is ${UNTRUSTED}:\n${resultText(result)}`,
  );
}

/** The server describes the page as it was before the call. `snapshot` has it as it is. */
export function withPage(given: Reply, snapshot: Reply, tools: string[]): Reply {
  const isPage = (section: string): boolean => section.startsWith("### Page\n- Page URL: ");
  const sections = (one: Reply): string[] =>
    one.content.flatMap(({ text }) => text?.trimEnd().split(/\n(?=### )/) ?? []);
  const page = sections(snapshot).find(isPage);
  if (!page) return given;
  const now = tools.length > 0 ? [`- Its tools are now: ${tools.join(", ")}`] : [];
  const kept = sections(given).filter((section) => !isPage(section));
  return { ...given, ...reply([...kept, page, ...now].join("\n")) };
}

function reply(text: string): Reply {
  return { content: [{ type: "text", text }] };
}
