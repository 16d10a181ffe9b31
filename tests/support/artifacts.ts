/** GitHub's artifact service on loopback, for the real client. act's own refuses that client. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { serve, type Reply, type Request } from "./http.js";
import { scratch, testEnv } from "./scratch.js";

const SERVICE = "/twirp/github.actions.results.api.v1.ArtifactService/";
const part = (value: unknown) => Buffer.from(JSON.stringify(value)).toString("base64url");
const TOKEN = [part({ alg: "none" }), part({ scp: "Actions.Results:1:1" }), "unsigned"].join(".");

export interface StoredArtifact {
  id: number;
  name: string;
  type: string;
  body: Buffer;
  /** Set once the upload is finalized. Until then the artifact holds its name, and is not listed. */
  digest?: string;
  /** Set when the upload asked for less than the repository's retention. */
  expiresAt?: string;
}

const digestOf = (body: Buffer) => `sha256:${createHash("sha256").update(body).digest("hex")}`;

/** One workflow run's artifacts. Edit `artifacts` to lose or damage one; set `faults`. */
export async function serveArtifacts() {
  const artifacts: StoredArtifact[] = [];
  const blocks = new Map<string, Buffer>();
  const faults = {
    refuse: undefined as ((call: string, name: string) => boolean) | undefined,
    isFull: false,
  };
  let lastId = 0;
  const error = (status: number, msg: string): Reply => ({ status, json: { msg } });
  const blobUrl = ({ id }: StoredArtifact) => `${server.url}/blob/artifacts/${id}`;

  function call(method: string, { json, headers }: Request): Reply {
    if (headers.authorization !== `Bearer ${TOKEN}`) return error(401, "bad token");
    if (faults.refuse?.(method, json.name)) return error(403, "refused");
    const named = artifacts.find(({ name }) => name === json.name);
    if (method === "CreateArtifact") {
      if (faults.isFull) return error(403, "insufficient usage to create artifact");
      if (named) return error(409, "an artifact with this name already exists");
      const made = { id: ++lastId, name: json.name, type: json.mime_type, body: Buffer.alloc(0) };
      artifacts.push({ ...made, expiresAt: json.expires_at });
      return { json: { ok: true, signed_upload_url: blobUrl(made) } };
    }
    if (method === "ListArtifacts") {
      const listed = artifacts
        .filter(({ id, digest }) => digest && String(id) === (json.id_filter ?? String(id)))
        .map(({ id, name, body, digest }) => ({
          database_id: String(id),
          name,
          size: String(body.length),
          digest,
          workflow_run_backend_id: "1",
          workflow_job_run_backend_id: "1",
        }));
      return { json: { artifacts: listed } };
    }
    if (!named) return error(404, "artifact not found");
    if (method === "GetSignedArtifactURL") return { json: { signed_url: blobUrl(named) } };
    if (method !== "FinalizeArtifact") return error(404, "no such method");
    if (json.hash !== digestOf(named.body)) return error(400, "the hash is not the content's");
    named.digest = json.hash;
    return { json: { ok: true, artifact_id: String(named.id) } };
  }

  function blob({ method, url, body }: Request): Reply {
    const artifact = artifacts.find((one) => blobUrl(one) === url.origin + url.pathname);
    if (!artifact) return { status: 404 };
    if (method === "GET") {
      const disposition = `attachment; filename="${artifact.name}"`;
      const headers = { "content-type": artifact.type, "content-disposition": disposition };
      return { headers, body: artifact.body };
    }
    if (url.searchParams.get("comp") === "block") {
      blocks.set(url.searchParams.get("blockid")!, body);
    } else {
      const order = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      artifact.body = Buffer.concat(order.map(([, id]) => blocks.get(id!)!));
    }
    return { status: 201 };
  }

  const server = await serve((request) => {
    const { pathname } = request.url;
    return pathname.startsWith(SERVICE)
      ? call(pathname.slice(SERVICE.length), request)
      : blob(request);
  });
  return {
    env: { ACTIONS_RESULTS_URL: server.url, ACTIONS_RUNTIME_TOKEN: TOKEN },
    artifacts,
    faults,
    /** The finalized artifacts whose names match. */
    named: (pattern: RegExp) => artifacts.filter((one) => one.digest && pattern.test(one.name)),
    /** Stores an archive as if a job had uploaded it. */
    add(name: string, body: Buffer) {
      const made = { id: ++lastId, name, type: "application/zip", body, digest: digestOf(body) };
      artifacts.push(made);
      return made;
    },
    close: server.close,
  };
}

export type ArtifactServer = Awaited<ReturnType<typeof serveArtifacts>>;

function zipfile(args: string[], cwd: string) {
  execFileSync(process.env.BENCH_PYTHON!, ["-m", "zipfile", ...args], { cwd, env: testEnv() });
}

export function zipped(files: Record<string, string>) {
  const archive = join(scratch(), "artifact.zip");
  zipfile(["-c", archive, ...Object.keys(files)], scratch(files));
  return readFileSync(archive);
}

/** Unpacks an artifact as a user would, and gives the folder and the files in it. */
export function unzipped({ body }: StoredArtifact) {
  const dir = scratch();
  zipfile(["-e", "artifact.zip", dir], scratch({ "artifact.zip": body }));
  const files = readdirSync(dir, { recursive: true, encoding: "utf8" });
  return { dir, files: files.filter((name) => statSync(join(dir, name)).isFile()).sort() };
}
