/* global window, document, location */

/**
 * Runs a page's one episode, in the closure that holds the page's own scripts. The result goes over
 * a socket that is opened before the agent starts, and the server takes no second one.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- sealPage appends the call
function runEpisode(core, genProblem, seed) {
  "use strict";
  let send;
  let over = false;

  // Otherwise a setter on Object.prototype would be handed `core` when the page adds a field to it.
  Object.setPrototypeOf(core, null);
  // There is no START cover, no clock, and no display that would tell the agent its reward.
  core.startEpisode = () => {};
  core.endEpisode = (reward) => {
    if (over) return;
    // Plain text, as JSON.stringify would call a toJSON that any script can add.
    send(`reward ${reward}`);
    cover("The task has ended, and its result is final.");
  };

  function cover(text) {
    if (over) return;
    over = true;
    const notice = document.createElement("div");
    notice.textContent = text;
    notice.style.cssText = "position:fixed;inset:0;z-index:99999;padding:8px;background:white";
    document.body.append(notice);
  }

  document.currentScript.remove();
  window.addEventListener("load", () => {
    const socket = new WebSocket(`ws://${location.host}/episode`);
    // Bound at once, so that replacing WebSocket.prototype.send later catches nothing.
    send = socket.send.bind(socket);
    socket.onclose = () => cover("The task has ended, because its page was left.");
    socket.onopen = () => {
      Math.seedrandom(seed);
      genProblem();
      // Some pages give their goal in an object, beside the answer's fields.
      const goal = core.getUtterance();
      send(`goal ${goal.utterance ?? goal}`);
    };
  });
}
