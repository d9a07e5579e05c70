// No request is lost in silence. Taps go out in order, time out, are tried again, and wait out a
// spell offline. Other scripts hear of each as "request:began" and "request:ended".
(() => {
  const PATIENCE = [4000, 6000, 10000]; // ms for each try
  const PATIENCE_ONCE = [15000]; // for [data-once], which would do harm if it arrived twice
  const PAUSE = 1000;
  const sign = document.getElementById("sending");
  // A console's answer changes its question, so a later tap counts only if its button is still there.
  const inTurn = "tapsInTurn" in document.body.dataset;
  const queued = [];
  let line = Promise.resolve();
  let taps = 0;
  let lastTapped = {};

  const isOffline = () => document.documentElement.hasAttribute("data-offline");
  const isTap = (verb, event) => verb !== "get" || ["click", "submit"].includes(event?.type);
  const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE));
  const next = (target, name) =>
    new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

  function showSign(state) {
    sign.textContent = sign.dataset[state];
    (document.querySelector("dialog[open]") ?? document.body).append(sign);
  }

  // htmx has opened the request. Using it again keeps htmx's handlers.
  async function send({ xhr, requestConfig, pathInfo }, body, patience) {
    if (xhr.readyState !== XMLHttpRequest.OPENED) {
      xhr.open(requestConfig.verb.toUpperCase(), pathInfo.finalRequestPath);
      for (const [name, value] of Object.entries(requestConfig.headers)) {
        if (value !== null) xhr.setRequestHeader(name, value);
      }
    }
    xhr.timeout = patience;
    XMLHttpRequest.prototype.send.call(xhr, body);
    await next(xhr, "loadend");
    return xhr.status > 0;
  }

  async function deliverTap(request, body) {
    const once = request.requestConfig.elt.closest("[data-once]");
    for (const [tried, patience] of (once ? PATIENCE_ONCE : PATIENCE).entries()) {
      if (tried) {
        showSign("retrying");
        await pause();
      }
      if (isOffline()) {
        showSign("waiting");
        await next(document, "live:heard");
      }
      if (await send(request, body, patience)) return true;
    }
    return false;
  }

  // A part of the page that loads itself is asked for until it comes, or is no longer wanted.
  async function fetchPart(request) {
    const { elt } = request.requestConfig;
    const loadsItself = elt.getAttribute("hx-trigger") === "load";
    while (!(await send(request, null, PATIENCE[1]))) {
      if (!loadsItself || !elt.isConnected) return false;
      await (isOffline() ? next(document, "live:heard") : pause());
    }
    return true;
  }

  function finishTap(answered) {
    taps -= 1;
    if (!answered) tell("notice:show", sign.dataset.lost);
    while (!taps && queued.length) {
      const { elt, issueRequest } = queued.shift();
      elt.classList.remove("queued");
      if (elt.isConnected) issueRequest(true);
      else tell("notice:show", sign.dataset.dropped);
    }
    if (!taps) sign.textContent = "";
  }

  document.addEventListener("htmx:confirm", (event) => {
    const { elt, verb, triggeringEvent, question, issueRequest } = event.detail;
    if (!isTap(verb, triggeringEvent)) return;
    event.preventDefault();
    const tapped = { elt, values: JSON.stringify(window.htmx.values(elt)) };
    if (taps && elt === lastTapped.elt && tapped.values === lastTapped.values) return;
    if (question && !confirm(question)) return;
    lastTapped = tapped;
    if (!taps || !inTurn) {
      // htmx would hold a control's second request until its first has ended, and so out of order.
      elt["htmx-internal-data"].xhr = null;
      return issueRequest(true);
    }
    queued.push(event.detail);
    elt.classList.add("queued");
  });

  document.addEventListener("htmx:beforeSend", ({ detail: request }) => {
    const { xhr, requestConfig: config } = request;
    const news = { xhr, isTap: isTap(config.verb, config.triggeringEvent) };
    const giveUp = xhr.onerror;
    xhr.onerror = xhr.ontimeout = null;
    if (news.isTap) taps += 1;
    xhr.send = async (body) => {
      if (news.isTap) line = line.then(() => deliverTap(request, body));
      const answered = await (news.isTap ? line : fetchPart(request));
      if (!answered) giveUp();
      // An error from the app brings its own notice, and one from a proxy does not.
      const explained = xhr.status < 400 || xhr.responseText.includes('id="notice"');
      if (news.isTap) finishTap(answered && explained);
      tell("request:ended", news);
    };
    tell("request:began", news);
  });
})();
