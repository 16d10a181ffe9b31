/** The `kernel` sandbox: each trial in Docker, inside the VM of its Kernel browser. */
import type { Sandbox } from "../../../contracts/environment.js";
import { InputError } from "../../../util/errors.js";
import { imageName, isOnDockerHub, REGISTRY_LOGIN } from "../../images.js";

/** The lowest limit that Docker has published for an address with no login. */
const HUB_PULLS_AN_HOUR = 10;

export const kernelSandbox: Sandbox = {
  capabilities: { isolated: true, compose: false, inBrowserVm: true },
  defaultBrowser: "kernel",
  credentials: [REGISTRY_LOGIN],
  // Generous guesses, not limits: Harbor and the watchdog hold those.
  overheadSeconds: ({ images }) => (images.registry ? 240 : 600),

  checkSettings({ headless }, source) {
    if (!headless) return;
    throw new InputError(
      `${source}: browser.config.headless cannot be true: tasks run in a headful browser's VM. ` +
        "Remove it, or use --env docker --browser kernel.",
    );
  },

  review({ images, trials }) {
    if (images.registry || !isOnDockerHub(images.base) || trials <= HUB_PULLS_AN_HOUR) return [];
    return [
      `Each of these ${trials} trials pulls ${images.base} from Docker Hub with no login, which may ` +
        `allow as few as ${HUB_PULLS_AN_HOUR} pulls an hour. Pass --registry, which also spares each its build, ` +
        "or a mirror as --base-image.",
    ];
  },

  async open(_host, { plan, taskDirs }) {
    const { registry } = plan.images;
    const images = new Map(taskDirs.map((dir) => [dir, registry && imageName(registry, dir)]));
    return (taskDir) => ({
      import_path: "bench_harbor.kernel_env:KernelBrowserEnvironment",
      kwargs: { image: images.get(taskDir) ?? null },
    });
  },
};
