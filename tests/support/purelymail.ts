/** A stand-in for PurelyMail. Like the real one, it reports failures with HTTP 200. */
import { type Reply, serve } from "./http.js";

export const MAIL = { key: "dummy-mail-key", domain: "mail.example.test" };

/** `fault` may answer for it. Call `proceed` first to act and then lose the answer. */
export async function servePurelyMail(
  fault: (operation: string, proceed: () => Reply) => Reply | void = () => undefined,
) {
  /** Passwords by address. */
  const users = new Map<string, string>();
  const error = (code: string, message: string) => ({ json: { type: "error", code, message } });
  const success = (result = {}) => ({ json: { type: "success", result } });

  const act = (operation: string, body: Record<string, string>): Reply => {
    if (operation === "listUser") return success({ users: [...users.keys()] });
    if (operation === "deleteUser") {
      return users.delete(body.userName) ? success() : error("unknownUser", "No such user");
    }
    if (operation !== "createUser") return { status: 404 };
    const address = `${body.userName}@${body.domainName}`;
    if (body.domainName !== MAIL.domain) return error("invalidDomain", "Not your domain");
    if (!/^[a-z0-9]{1,64}$/.test(body.userName) || !body.password) {
      return error("invalidUser", "Invalid name or password");
    }
    if (users.has(address)) return error("userExists", "That user exists");
    users.set(address, body.password);
    return success();
  };

  const server = await serve(({ method, url, headers, json }) => {
    const operation = /^\/api\/v0\/(\w+)$/.exec(url.pathname)?.[1];
    if (method !== "POST" || !operation || !json) return { status: 404 };
    if (headers["purelymail-api-token"] !== MAIL.key) return error("invalidToken", "Bad token");
    const proceed = () => act(operation, json);
    return fault(operation, proceed) ?? proceed();
  });
  const env = {
    PURELY_MAIL_API_KEY: MAIL.key,
    PURELY_MAIL_DOMAIN: MAIL.domain,
    PURELY_MAIL_BASE_URL: `${server.url}/api/v0`,
  };
  return { ...server, users, env };
}
