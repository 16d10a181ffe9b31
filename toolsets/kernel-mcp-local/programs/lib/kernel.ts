/** The header that both Kernel's API and its MCP server want. */
export function authorization(): { authorization: string } {
  const key = process.env.KERNEL_API_KEY;
  if (!key) throw new Error("KERNEL_API_KEY is not set in the task.");
  return { authorization: `Bearer ${key}` };
}
