import type { TaskBuilder } from "./builder.js";

const TOOLS = "/opt/bench/tools";

/** What git sources and install scripts need, unless the base has it already. */
const SYSTEM_PACKAGES = `RUN command -v git && command -v curl && command -v rg \\
 || { apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git ripgrep \\
 && rm -rf /var/lib/apt/lists/*; }`;

/** The task's image. Nothing in it belongs to one task, so tasks share it. */
export function dockerfileOf(task: TaskBuilder, baseImage: string): string {
  const layers = task.layers.map((layer) => {
    if (typeof layer === "string") return layer.trim();
    const dir = `${TOOLS}/${layer.name}`;
    const install = `BENCH_ROOT= BENCH_TOOLS=${TOOLS} bash .install.sh`;
    // Every trial would otherwise pull npm's cache too.
    return `COPY ${layer.folder}/ ${dir}/\nRUN cd ${dir} && ${install} && rm -rf ~/.npm`;
  });
  // On some overlay drivers, `docker exec` cannot enter a folder that the image made.
  const base = task.baseDockerfile
    ? withNode(task.baseDockerfile, baseImage)
    : `FROM ${baseImage}\nWORKDIR /`;
  // Our programs change most often, so they come last.
  return `${[base, SYSTEM_PACKAGES, ...layers, "COPY bin/ /usr/local/bin/"].join("\n\n")}\n`;
}

/** A copy would merge with any npm that the task brings, and break both. */
function withNode(dockerfile: string, baseImage: string): string {
  return `${dockerfile.trim()}

USER root
RUN rm -rf /usr/local/bin/node /usr/local/lib/node_modules/npm
COPY --from=${baseImage} /usr/local/bin/node /usr/local/bin/node
COPY --from=${baseImage} /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN for name in npm npx; do ln -sf ../lib/node_modules/npm/bin/$name-cli.js /usr/local/bin/$name; done`;
}
