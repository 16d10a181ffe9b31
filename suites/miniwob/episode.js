/* global window, document */

/**
 * Sets up a page's one episode, in the closure that holds the page's own scripts. A debugger could
 * take any secret from the page, so the page has none and sends nothing. It pauses with its reward,
 * and the server, which is its debugger, learns from the browser whose code gave that reward.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- sealPage appends the call
function runEpisode(core, genProblem, seed) {
  "use strict";
  let over = false;
  const { apply } = Reflect;

  // Otherwise a setter on Object.prototype would be handed `core` when the page adds a field to it.
  Object.setPrototypeOf(core, null);
  // There is no START cover, no clock, and no display that would tell the agent its reward.
  core.startEpisode = () => {};
  Object.defineProperty(core, "endEpisode", { value: end, writable: false, configurable: false });

  function end(reward) {
    if (over) return;
    // The event of a pause holds each frame's `this`, so nobody can change it before it is read.
    apply(
      function reportReward() {
        debugger; // eslint-disable-line no-debugger
      },
      reward,
      [],
    );
    cover("The task has ended, and its result is final.");
  }

  function cover(text) {
    if (over) return;
    over = true;
    const notice = document.createElement("div");
    notice.textContent = text;
    notice.style.cssText = "position:fixed;inset:0;z-index:99999;padding:8px;background:white";
    document.body.append(notice);
  }

  document.currentScript.remove();
  window.addEventListener("pagehide", () =>
    cover("The task has ended, because its page was left."),
  );
  window.startEpisode = () => {
    delete window.startEpisode;
    Math.seedrandom(seed);
    genProblem();
    // Some pages give their goal in an object, beside the answer's fields.
    const goal = core.getUtterance();
    return `${goal.utterance ?? goal}`;
  };
}
