// Keeps a page's regions up to date: by a socket, by polling, and from the answers to its own taps.
(() => {
  const page = document.body.dataset;
  if (!page.live) return;

  const POLL = 2000;
  const PUSH = 400; // how long a tap waits for the socket to bring its result
  const SILENCE = 25000; // two missed heartbeats
  const shown = new Map(); // each region's HTML as it came, before any script changed it
  let revision = Number(page.revision);
  let socket, connectedAs, lastTry, polling, reloading;
  let due; // the newest screen that was heard of: its revision, and all of its regions
  let lastHeard = 0;
  let taps = 0;

  // A console's screen also depends on what its tab has picked out, which the form #tab holds.
  function query() {
    const tab = new FormData(document.getElementById("tab") ?? undefined);
    return new URLSearchParams([["language", document.documentElement.lang], ...tab]).toString();
  }

  function htmlOf(region) {
    region.removeAttribute("hx-swap-oob");
    return region.outerHTML;
  }

  function swap(old, region, before) {
    const focused = old.contains(document.activeElement) && document.activeElement;
    old.replaceWith(region);
    window.htmx?.process(region);
    region.dispatchEvent(new CustomEvent("live:swapped", { bubbles: true, detail: { old, before } }));
    if (!focused) return;
    const twin = (other) =>
      focused.id
        ? other.id === focused.id
        : other.value === focused.value && other.textContent === focused.textContent;
    const next =
      [...region.querySelectorAll(focused.localName)].find((e) => twin(e) && !e.disabled) ??
      region.querySelector("[autofocus]") ??
      region;
    if (next === region) region.tabIndex = -1;
    next.focus({ preventScroll: true });
  }

  // Puts the HTML's regions in the map, by id, and returns whatever is no region.
  function read(html, regions) {
    const template = document.createElement("template");
    template.innerHTML = html;
    for (const element of [...template.content.children]) {
      if (element.getAttribute("hx-swap-oob") !== "true") continue;
      element.remove();
      regions.set(element.id, { element, html: htmlOf(element) });
    }
    return template.innerHTML;
  }

  function show(newRevision, regions) {
    const current = newRevision >= revision;
    const changed = [];
    for (const [id, { element, html }] of regions) {
      const old = document.getElementById(id);
      if (!old) continue;
      const differs = html !== (shown.get(id) ?? old.outerHTML);
      if (id !== "notice" && !(current && differs)) continue;
      swap(old, element.cloneNode(true), shown.get(id));
      shown.set(id, html);
      changed.push(id);
    }
    if (current) page.revision = revision = newRevision;
    document.dispatchEvent(new CustomEvent("live:updated", { detail: { changed } }));
    if (query() !== connectedAs) connect();
  }

  // A console waits for its tap's answer, which may change what the tab has picked out.
  function catchUp() {
    const screen = due;
    if (!screen || (taps && "tapsInTurn" in page)) return;
    due = null;
    if (screen.asked === query()) show(screen.revision, screen.regions);
  }

  // Returns a function that takes one connection's frames. The first has every region, and the
  // later ones only those that differ, so all are kept: a tap's answer may have shown others.
  function listener(asked) {
    const regions = new Map();
    let known = revision;
    return (frame) => {
      document.documentElement.removeAttribute("data-offline");
      document.dispatchEvent(new Event("live:heard"));
      const end = frame.indexOf("\n");
      if (end < 0) return;
      const heard = Number(frame.slice(0, end));
      if (heard < known) revision = heard; // the app has gone back to an earlier copy
      known = heard;
      read(frame.slice(end + 1), regions);
      if (!due || due.asked !== asked || heard >= due.revision) {
        due = { asked, regions, revision: heard };
      }
      catchUp();
    };
  }

  async function poll() {
    if (polling || reloading) return;
    polling = new AbortController();
    const timer = setTimeout(() => polling.abort(), 4 * POLL);
    try {
      const [{ signal }, hear] = [polling, listener(query())];
      const response = await fetch(`${page.poll}?revision=${revision}&${query()}`, { signal });
      if (response.status === 403 || response.status === 404) {
        reloading = true; // signed out, or the session is gone: the page itself will say which
        location.reload();
      } else if (!response.ok) throw new Error(response.statusText);
      else hear(await response.text());
    } catch {
      if (!isLive()) document.documentElement.setAttribute("data-offline", "");
    }
    clearTimeout(timer);
    polling = null;
  }

  const isLive = () => Date.now() - lastHeard < SILENCE;

  function doubt() {
    lastHeard = 0;
    poll();
  }

  function connect() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    lastHeard = 0;
    lastTry = Date.now();
    connectedAs = query();
    const hear = listener(connectedAs);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${page.live}?${connectedAs}`);
    socket.onmessage = ({ data }) => {
      lastHeard = Date.now();
      hear(data);
    };
    socket.onclose = () => {
      if (lastHeard) poll();
      lastHeard = 0;
    };
  }

  // A sleeping phone loses its socket without being told, so waking always makes a new one.
  function wake() {
    if (!document.hidden) connect();
  }

  function takeAnswer({ detail }) {
    const header = detail.xhr.getResponseHeader("X-Revision");
    const stored = detail.xhr.getResponseHeader("X-Stored");
    if (detail.taken || ((header ?? stored) === null && detail.xhr.status < 400)) return;
    // The socket should bring it, but may have died without a word.
    if (stored) setTimeout(() => revision < stored && poll(), isLive() ? PUSH : 0);
    detail.taken = true;
    detail.isError = false;
    const regions = new Map();
    detail.serverResponse = read(detail.serverResponse, regions);
    // A fault or a receipt brings no revision, and only its notice is shown.
    show(Number(header ?? -1), regions);
  }

  // On the target itself, which a push may take out of the page before the answer comes.
  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    detail.target.addEventListener("htmx:beforeSwap", takeAnswer);
  });
  document.addEventListener("request:began", ({ detail: { xhr, isTap } }) => {
    if (isTap) taps += 1;
    xhr.addEventListener("loadend", () => xhr.status || doubt());
  });
  document.addEventListener("request:ended", ({ detail: { isTap } }) => {
    if (isTap) taps -= 1;
    catchUp();
  });
  document.addEventListener("htmx:oobAfterSwap", ({ target }) => shown.delete(target.id));
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("online", connect);
  addEventListener("offline", doubt);

  for (const region of document.querySelectorAll('[id][hx-swap-oob="true"]')) {
    shown.set(region.id, htmlOf(region));
  }
  connect();
  setInterval(() => {
    if (isLive()) return;
    poll();
    if (socket.readyState === WebSocket.CLOSED || Date.now() - lastTry > 4 * POLL) connect();
  }, POLL);
})();
