/** What the toolset and its programs both know of the Kernel MCP server. */
export const SERVER_NAME = "kernel";

/** The server's toolsets that an arm may enable, and the tool each one brings. */
export const BROWSER_TOOLS = {
  playwright: "execute_playwright_code",
  repl: "browser_repl",
} as const;

/** In the task: `kernel-mcp-start` leaves the server's address here for the bridge. */
export const ADDRESS_FILE = "/tmp/kernel-mcp/url";

/** The server neither builds nor starts without its sign-in settings, which an API key never uses. */
export const SERVER_ENV = {
  CLERK_SECRET_KEY: "sk_test_unused",
  NEXT_PUBLIC_CLERK_PUBLISHABLE_KEY: `pk_test_${btoa("unused.clerk.accounts.dev$").replace(/=/g, "")}`,
  KERNEL_CLI_PROD_CLIENT_ID: "unused",
  KERNEL_CLI_STAGING_CLIENT_ID: "unused",
  KERNEL_CLI_DEV_CLIENT_ID: "unused",
  CLERK_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
};

/** The header that both Kernel's API and its MCP server want. */
export function authorization(): { authorization: string } {
  const key = process.env.KERNEL_API_KEY;
  if (!key) throw new Error("KERNEL_API_KEY is not set in the task.");
  return { authorization: `Bearer ${key}` };
}
