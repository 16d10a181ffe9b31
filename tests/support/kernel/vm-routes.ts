/** The process and file routes of a browser's VM. */
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { execa } from "execa";
import type { Reply, Request } from "../http.js";
import { scratch } from "../scratch.js";
import type { Vm } from "./vm.js";

/** As Kernel's does, it keeps links, sockets and pipes as such, in the order of their names. */
const ZIP = `
import os, stat, sys, zipfile
def add(archive, folder, prefix):
    for name in sorted(os.listdir(folder)):
        path = os.path.join(folder, name)
        mode = os.lstat(path).st_mode
        if stat.S_ISREG(mode) or stat.S_ISDIR(mode):
            archive.write(path, prefix + name)
        else:
            entry = zipfile.ZipInfo(prefix + name)
            entry.external_attr = mode << 16
            archive.writestr(entry, os.readlink(path) if stat.S_ISLNK(mode) else "")
        if stat.S_ISDIR(mode):
            add(archive, path, prefix + name + "/")
with zipfile.ZipFile(sys.argv[1], "w", strict_timestamps=False) as archive:
    add(archive, sys.argv[2], "")`;

export const refusal = (status: number, code: string, message = code): Reply => ({
  status,
  json: { code, message },
});

export async function vmRoute(vm: Vm, route: string, request: Request): Promise<Reply> {
  if (route.startsWith("POST process/")) return processRoute(vm, route, request);
  const inside = request.url.searchParams.get("path") ?? request.json?.path;
  if (!inside?.startsWith("/")) return refusal(400, "bad_request", "path must be absolute");
  const path = vm.path(inside);
  if (route === "PUT fs/create_directory") {
    mkdirSync(path, { recursive: true });
    return { status: 201 };
  }
  if (route === "PUT fs/write_file") {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, request.body, { mode: 0o644 });
    return { status: 201 };
  }
  if (!existsSync(path)) return refusal(404, "not_found", "no such file");
  if (route === "GET fs/read_file") return { body: readFileSync(path) };
  if (route !== "GET fs/download_dir_zip") return refusal(404, "not_found");
  const zip = `${scratch()}/folder`;
  await execa(process.env.BENCH_PYTHON!, ["-ISc", ZIP, `${zip}.zip`, path]);
  return { body: readFileSync(`${zip}.zip`) };
}

async function processRoute(vm: Vm, route: string, { json }: Request): Promise<Reply> {
  const values = Object.values(json?.env ?? {});
  if (!json?.command || values.some((value) => typeof value !== "string")) {
    return refusal(400, "bad_request", "command and env must be strings");
  }
  if (route === "POST process/spawn") {
    const { pid } = vm.run({ ...json, timeout_sec: undefined });
    return { json: { process_id: randomUUID(), pid, started_at: new Date().toISOString() } };
  }
  if (route !== "POST process/exec") return refusal(404, "not_found");
  const result = await vm.run(json);
  if (result.exitCode === undefined) return refusal(500, "internal_error", "process timed out");
  return {
    json: {
      exit_code: result.exitCode,
      stdout_b64: Buffer.from(result.stdout).toString("base64"),
      stderr_b64: Buffer.from(result.stderr).toString("base64"),
      duration_ms: Math.round(result.durationMs),
    },
  };
}
