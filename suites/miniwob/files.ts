/** What the suite and its in-task programs agree on. */

/** A task file: the sealed page. What it loads is in the site's folder. */
export const PAGE_FILE = "miniwob.html";

/** Where the page is served. It names its files relative to this. */
export const PAGE_PATH = "/miniwob/task.html";

/** In the verifier's folder: the `Episode`. */
export const EPISODE_NOTE = "episode.json";
