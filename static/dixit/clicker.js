// A presenter's clicker, which sends the Page or arrow keys, presses Next and Previous.
//
// Its keys go to whichever window has the focus, and that is often the board. The board cannot
// post, so it passes them on to the console, or to the debrief, in the same browser.
(() => {
  const { code, page } = document.currentScript.dataset;
  const channel = window.BroadcastChannel && new BroadcastChannel(`clicker ${code}`);
  const PAGE_KEYS = { PageDown: "next", PageUp: "previous" };
  const presses = []; // made ahead of the server, and taken in order as its answers come
  let requests = 0;

  const find = (press) => document.querySelector(`[data-clicker="${press}"]:not(:disabled, [hidden])`);
  // Of two ways on, it takes the main button.
  const main = () => document.querySelector('#go[data-clicker="next"]:not(:disabled)');
  const buttonFor = (press) => (press === "next" && (find("skip") || main())) || find(press);

  function pressOf({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
    if (altKey || ctrlKey || metaKey || shiftKey) return null;
    // In a field the arrows move the caret, but a clicker must work while a note is open.
    if (target.closest("input, textarea")) return PAGE_KEYS[key];
    if (target.closest("select")) return null;
    const [ArrowLeft, ArrowRight] =
      document.dir === "rtl" ? ["next", "previous"] : ["previous", "next"];
    return { ...PAGE_KEYS, ArrowLeft, ArrowRight, ArrowUp: "previous", ArrowDown: "next" }[key];
  }

  function takeNext() {
    while (!requests && presses.length) buttonFor(presses.shift())?.click();
  }

  function take(press) {
    presses.push(press);
    takeNext();
  }

  document.addEventListener("keydown", (event) => {
    const press = pressOf(event);
    if (!press || document.querySelector("dialog[open]")) return;
    if (page === "board") {
      const inDebrief = document.getElementById("stage").dataset.view === "debrief";
      if (!event.repeat) channel?.postMessage({ press, inDebrief });
    } else if (page !== "history" && document.querySelector("[data-clicker]")) {
      // The history is a long page, and keeps these keys for scrolling.
      event.preventDefault();
      if (!event.repeat) take(press);
    }
  });
  channel?.addEventListener("message", ({ data: { press, inDebrief } }) => {
    if (inDebrief === (page !== "console")) take(press);
  });

  function answered({ status }) {
    requests -= 1;
    if (status !== 200) presses.length = 0;
    takeNext();
  }

  // The console tries a request again, and says when it has really ended.
  if (page === "console") {
    document.addEventListener("request:began", ({ detail }) => detail.isTap && (requests += 1));
    document.addEventListener("request:ended", ({ detail }) => detail.isTap && answered(detail.xhr));
  } else {
    document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
      requests += 1;
      xhr.addEventListener("loadend", () => answered(xhr));
    });
  }
})();
