import { quote } from "shlex";
import { ADDED_NODE } from "../formats/task-layout.js";
import { imageFacts } from "../util/dockerfile.js";
import { isTable } from "../util/hash.js";
import type { TaskBuilder } from "./builder.js";
import { withOwnContext } from "./own-context.js";

const TOOLS = "/opt/bench/tools";
/** Where a setup.sh of the image's working directory waits, while ours is in its place. */
export const IMAGE_SETUP = "/opt/bench/image-setup.sh";
/** First on PATH, and there only while our layers are built. */
const WHILE_BUILDING = "/opt/bench/building";

/** What git sources and install scripts need, unless the base has it already. */
const SYSTEM_PACKAGES = `RUN command -v git && command -v curl && command -v rg \\
 || { apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git ripgrep \\
 && rm -rf /var/lib/apt/lists/*; }`;

/** npm 12 skips install scripts, by which Claude Code and others fetch their own programs. */
const INSTALL_SCRIPTS = "ARG NPM_CONFIG_DANGEROUSLY_ALLOW_ALL_SCRIPTS=true";

/** The task's image. Nothing in it belongs to one task, so tasks share it. */
export function dockerfileOf(task: TaskBuilder, baseImage: string): string {
  const own = task.baseDockerfile;
  // On some overlay drivers, `docker exec` cannot enter a folder that the image made.
  const base = own
    ? [withOwnContext(own, baseImage).trim(), addNode(baseImage)]
    : [`FROM ${baseImage}\nWORKDIR /`];
  // Our programs change most often, so they come last.
  const programs = own ? handBack(task, own) : "COPY bin/ /usr/local/bin/";
  const layers = task.layers.map(layerText);
  return `${[...base, INSTALL_SCRIPTS, SYSTEM_PACKAGES, ...layers, programs].join("\n\n")}\n`;
}

function layerText(layer: TaskBuilder["layers"][number]): string {
  if (typeof layer === "string") return layer.trim();
  const dir = `${TOOLS}/${layer.name}`;
  const install = `BENCH_ROOT= BENCH_TOOLS=${TOOLS} env -u NODE_ENV bash .install.sh`;
  // Every trial would otherwise pull npm's cache too.
  const tidy = 'rm -rf "${npm_config_cache:-$HOME/.npm}"';
  return `COPY ${layer.folder}/ ${dir}/\nRUN cd ${dir} && ${install} && ${tidy}`;
}

/** Last on PATH, so that a Node which the task has or installs is the one that it finds. */
function addNode(baseImage: string): string {
  return `USER root
COPY --from=${baseImage} /usr/local/bin/node ${ADDED_NODE}/node
COPY --from=${baseImage} /usr/local/lib/node_modules/npm /opt/bench/node/lib/node_modules/npm
RUN for name in npm npx; do ln -s ../lib/node_modules/npm/bin/$name-cli.js ${ADDED_NODE}/$name; done && ln -s ${ADDED_NODE} ${WHILE_BUILDING}
ARG npm_config_cache=/opt/bench/npm-cache
ENV PATH="${WHILE_BUILDING}:\${PATH}:${ADDED_NODE}"`;
}

/** Ties our programs and the agent to our Node, and leaves the image to the task's user. */
function handBack({ config }: TaskBuilder, dockerfile: string): string {
  const given = isTable(config.environment) ? config.environment.workdir : undefined;
  const workdir = typeof given === "string" ? quote(given) : ".";
  const user = imageFacts(dockerfile)?.user;
  const shebang = "#!/usr/bin/env node";
  const retie = `sed -i --follow-symlinks '1s|.*|#!${ADDED_NODE}/node|' "$file"`;
  const isForNode = `head -c ${shebang.length} "$file" 2>/dev/null | grep -qx '${shebang}'`;
  return [
    "COPY bin/ /opt/bench/bin/",
    `RUN for file in /opt/bench/bin/* ${TOOLS}/*/bin/*; do if ${isForNode}; then ${retie}; fi; done \\`,
    " && mkdir -p /usr/local/bin && cp -R --remove-destination /opt/bench/bin/. /usr/local/bin/ \\",
    ` && rm -rf /opt/bench/bin /opt/bench/npm-cache ${WHILE_BUILDING} && chmod 1777 /opt/bench \\`,
    ` && mkdir -p ${workdir} && cd ${workdir} && { [ ! -f setup.sh ] || cp -a setup.sh ${IMAGE_SETUP}; }`,
    ...(user ? [`USER ${user}`] : []),
  ].join("\n");
}
