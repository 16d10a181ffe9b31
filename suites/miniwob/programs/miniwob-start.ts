/** Starts the episode, once its page is open. */
import { runMain } from "../../../src/programs/lib/task.js";
import { askEpisode } from "./lib/control.js";

runMain(async () => void (await askEpisode()));
