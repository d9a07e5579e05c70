// Nothing moves under a finger. For a moment, a control is held and takes no tap if it lies under
// the last tap, or has just come to lie where another control was. All others answer at once.
(() => {
  const HOLD = 600; // ms: longer than a slow double tap, or than a finger takes to stop
  const HOLD_REPEATING = 250; // for [data-repeats], which is meant to be tapped in a row
  const SLIP = 6; // px by which a finger or a control may be off, and count as in place
  const CONTROLS = "button, a[href], summary, label, [type=checkbox], [type=radio]";
  const root = document.documentElement;
  const timers = new WeakMap();
  let lastTap = JSON.parse(sessionStorage.getItem("tap")); // a double tap may span two pages
  let layout = [];
  let answering = false; // the page is changing in answer to its own tap
  let pressedHeld = null;

  function isTappable(element) {
    if (element.matches("label") && !/checkbox|radio/.test(element.control?.type)) return false;
    const holder = element.matches("summary") ? element.parentNode.parentNode : element;
    return !holder.closest("details:not([open])");
  }

  // What a person sees of a control, and what it would do.
  function describe(element) {
    const picture = element.querySelector("img")?.src;
    const look = [element.textContent, element.getAttribute("aria-label"), picture].join();
    const effect = ["hx-post", "hx-get", "hx-vals", "href", "value"].map((name) =>
      element.closest(`[${name}]`)?.getAttribute(name),
    );
    return { element, look, effect: effect.join(), box: element.getBoundingClientRect() };
  }

  function survey() {
    const layer = document.querySelector("dialog[open]") ?? document;
    const controls = [...layer.querySelectorAll(CONTROLS)].filter(isTappable).map(describe);
    return controls.filter(({ box }) => box.width && box.bottom > 0 && box.top < innerHeight);
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLIP &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLIP;

  // Who has answered one question expects the next, so a keypad that looks the same stays live.
  const same = (a, b) =>
    a.element === b.element || (a.look === b.look && (answering || a.effect === b.effect));

  const inPlace = (a, b) =>
    Math.abs(a.box.x - b.box.x) <= SLIP && Math.abs(a.box.y - b.box.y) <= SLIP && same(a, b);

  const isUnder = ({ x, y }, { box }) =>
    x > box.left - SLIP && x < box.right + SLIP && y > box.top - SLIP && y < box.bottom + SLIP;

  function hold(control, until) {
    const { element } = control;
    const left = until - Date.now();
    if (left <= 0 || left > HOLD || until <= control.until) return; // a clock may be put back
    control.until = until;
    element.setAttribute("data-held", "");
    clearTimeout(timers.get(element));
    timers.set(element, setTimeout(() => element.removeAttribute("data-held"), left));
  }

  function review() {
    const before = layout;
    layout = survey();
    const gone = before.filter((old) => !layout.some((control) => inPlace(old, control)));
    for (const control of layout) {
      const twin = before.find((old) => inPlace(old, control));
      const displaces = (old) => overlap(old.box, control.box) && !same(old, control);
      if ((twin ? gone : before).some(displaces)) hold(control, Date.now() + HOLD);
      if (twin?.until) hold(control, twin.until);
      if (lastTap && isUnder(lastTap, control)) hold(control, lastTap.until);
    }
  }

  // A held control lets the pointer through, and a phone would hand the tap to its neighbour.
  function heldAt({ clientX, clientY }) {
    root.classList.add("probing");
    const held = document.elementFromPoint(clientX, clientY)?.closest("[data-held]");
    root.classList.remove("probing");
    return held;
  }

  function takeTap(event) {
    const held = pressedHeld;
    pressedHeld = null;
    if (!event.isTrusted || !event.detail) return; // from a script, or the keyboard
    if (held) {
      event.preventDefault();
      event.stopImmediatePropagation();
      const doubled = lastTap?.until > Date.now();
      if (!doubled) held.animate({ opacity: [0.3, 1] }, 300); // so that it is tapped again
      return;
    }
    const control = event.target.closest(CONTROLS);
    if (!control || !isTappable(control)) return;
    const pause = control.closest("[data-repeats]") ? HOLD_REPEATING : HOLD;
    lastTap = { x: event.clientX, y: event.clientY, until: Date.now() + pause };
    sessionStorage.setItem("tap", JSON.stringify(lastTap));
    review();
  }

  function followScroll() {
    const holds = new Map(layout.map(({ element, until }) => [element, until]));
    layout = survey().map((control) => ({ ...control, until: holds.get(control.element) }));
  }

  // The second click of a double one falls through a held control, and would select a word.
  function selectNothing(event) {
    if (event.detail > 1 && (pressedHeld || lastTap?.until > Date.now())) event.preventDefault();
  }

  addEventListener("mousedown", selectNothing, true);
  addEventListener("pointerdown", (event) => (pressedHeld = heldAt(event)), true);
  addEventListener("pointerup", (event) => (pressedHeld ??= heldAt(event)), true);
  addEventListener("click", takeTap, true);
  addEventListener("scroll", followScroll, { capture: true, passive: true });
  addEventListener("resize", followScroll);
  document.addEventListener("load", review, true); // a picture pushes down what follows it
  document.addEventListener("request:began", ({ detail: { xhr, isTap } }) => {
    xhr.addEventListener("readystatechange", () => (answering = isTap && xhr.readyState === 4));
    xhr.addEventListener("loadend", () => (answering = false));
  });
  new MutationObserver(review).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open", "data-offline"],
  });
  review();
  root.classList.add("guarded");
})();
