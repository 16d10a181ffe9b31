/* global window, document, location */

/**
 * Runs a page's one episode, in the closure that holds the page's own scripts. The result goes over
 * a socket that is opened before the agent starts, and the server takes no second one. A
 * debugger can find that socket, so a result also needs a key, and a caller among the page's scripts.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- sealPage appends the call
function runEpisode(core, genProblem, seed) {
  "use strict";
  let send;
  let over = false;
  const key = window.crypto.randomUUID();
  const isCalledByPage = stackReader();

  // Otherwise a setter on Object.prototype would be handed `core` when the page adds a field to it.
  Object.setPrototypeOf(core, null);
  // There is no START cover, no clock, and no display that would tell the agent its reward.
  core.startEpisode = () => {};
  core.endEpisode = (reward) => {
    if (over) return;
    // Plain text, as JSON.stringify would call a toJSON that any script can add.
    send(isCalledByPage(core.endEpisode) ? `reward ${key} ${reward}` : "forged call");
    cover("The task has ended, and its result is final.");
  };

  /** Gives a test of whether the page's own scripts called a function that is running. */
  function stackReader() {
    const own = `${location.origin}/`;
    const { captureStackTrace } = Error;
    return (called) => {
      const trace = {};
      captureStackTrace(trace, called);
      return String(trace.stack).split("\n")[1]?.includes(own);
    };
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
  window.addEventListener("load", () => {
    const socket = new WebSocket(`ws://${location.host}/episode`);
    // Bound at once, so that replacing WebSocket.prototype.send later catches nothing.
    send = socket.send.bind(socket);
    socket.onclose = () => cover("The task has ended, because its page was left.");
    socket.onopen = () => {
      send(`key ${key}`);
      Math.seedrandom(seed);
      genProblem();
      // Some pages give their goal in an object, beside the answer's fields.
      const goal = core.getUtterance();
      send(`goal ${goal.utterance ?? goal}`);
    };
  });
}
