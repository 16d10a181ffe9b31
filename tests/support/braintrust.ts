/** A stand-in for Braintrust that keeps rows as the service does: replaced or merged by id. */
import { serve, type Handler, type Reply, type Request } from "./http.js";

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Row = Record<string, any>;

const KEY = "dummy-braintrust-key";

/** `fault` sees each request first. It returns a reply, "stall", or nothing to let it through. */
export async function serveBraintrust(
  fault: (request: Request) => Reply | "stall" | void = () => {},
) {
  const experiments = new Map<string, Row>();
  const rows = new Map<string, Row>();
  /** The bytes of each attachment, by its key. */
  const attachments = new Map<string, Buffer>();
  const statuses = new Map<string, Row>();
  const refuse = (message: string, status = 400) => ({ status, body: message });

  const register = (body: Row): Reply => {
    if (!body.project_name || body.org_id !== "org-1") return refuse("Unknown project");
    const known = [...experiments.values()].map((experiment) => experiment.id);
    if (body.base_exp_id && !known.includes(body.base_exp_id)) return refuse("Unknown base");
    const isTaken = experiments.has(body.experiment_name) && !body.update;
    const name = isTaken ? `${body.experiment_name}-${experiments.size}` : body.experiment_name;
    // `update` reopens an experiment, and changes nothing in it.
    if (!experiments.has(name)) experiments.set(name, { ...body, id: crypto.randomUUID() });
    const { id } = experiments.get(name)!;
    return { json: { project: { id: "p-1", name: body.project_name }, experiment: { id, name } } };
  };

  const patch = (id: string, body: Row): Reply => {
    const found = [...experiments.values()].find((experiment) => experiment.id === id);
    if (!found) return refuse("Unknown experiment");
    return {
      json: Object.assign(found, body, { metadata: { ...found.metadata, ...body.metadata } }),
    };
  };

  const insert = (body: Row): Reply => {
    const ids = [...experiments.values()].map((experiment) => experiment.id);
    for (const row of body.rows) {
      const scores = Object.values<number>(row.scores ?? {});
      if (!row.id || !ids.includes(row.experiment_id)) return refuse("Row without an experiment");
      if (scores.some((score) => !(score >= 0 && score <= 1))) return refuse("Score out of range");
      if (!Object.values(row.metrics ?? {}).every(Number.isFinite)) return refuse("Bad metric");
    }
    for (const row of body.rows) {
      const key = `${row.experiment_id}/${row.id}`;
      rows.set(key, row._is_merge ? { ...rows.get(key), ...row } : row);
    }
    return { json: {} };
  };

  const handler: Handler = (request) => {
    const injected = fault(request);
    if (injected) return injected === "stall" ? undefined : injected;
    // A signed address is the whole login.
    if (request.method === "PUT") {
      attachments.set(request.url.searchParams.get("key")!, request.body);
      return { body: "" };
    }
    const { authorization } = request.headers;
    if (authorization !== `Bearer ${KEY}`) return refuse(`Invalid API key ${authorization}`, 401);
    if (request.body.length > 6 * 1024 * 1024) return refuse("Request too large", 413);
    if (request.method === "PATCH") {
      return patch(request.url.pathname.replace("/v1/experiment/", ""), request.json);
    }
    switch (`${request.method} ${request.url.pathname}`) {
      case "POST /api/apikey/login":
        return { json: { org_info: [{ id: "org-1", name: "acme", api_url: server.url }] } };
      case "POST /api/experiment/register":
        return register(request.json);
      case "POST /attachment":
        return { json: { signedUrl: `${server.url}/store?key=${request.json.key}`, headers: {} } };
      case "GET /v1/experiment":
        return { json: { objects: [...experiments.values()].reverse() } };
      case "GET /attachment": {
        const status = statuses.get(request.url.searchParams.get("key")!);
        return status ? { json: { downloadUrl: server.url, status } } : refuse("Not found", 404);
      }
      case "POST /attachment/status":
        statuses.set(request.json.key, request.json.status);
        return { json: {} };
      case "GET /version":
        return { json: {} };
      case "POST /logs3":
        return insert(request.json);
      default:
        return refuse("Not found", 404);
    }
  };
  const server = await serve(handler);
  const env = {
    BRAINTRUST_API_KEY: KEY,
    BRAINTRUST_PROJECT: "web",
    BRAINTRUST_APP_URL: server.url,
    BENCH_RETRY_SECONDS: "0.01",
  };
  const all = () => [...rows.values()];
  const roots = () => all().filter((row) => !row.span_parents?.length);
  return { ...server, env, experiments, attachments, rows: all, roots };
}
