/** `miniwob-verifier [ENOUGH]` turns the episode's result and the agent's `finalize` call into rewards. */
import { CHECKS_FILE } from "../../../src/formats/checks.js";
import { runVerifier, writeResult } from "../../../src/programs/lib/verify/verifier.js";
import { EPISODE_NOTE } from "../files.js";
import { askEpisode } from "./lib/control.js";
import { grade } from "./lib/episode.js";

runVerifier(
  async (claim) => {
    const episode = await askEpisode();
    const { rewards, checks } = grade(episode, claim?.outcome, Number(process.argv[2] ?? 1));
    writeResult(EPISODE_NOTE, episode);
    writeResult(CHECKS_FILE, checks);
    return rewards;
  },
  [EPISODE_NOTE],
);
