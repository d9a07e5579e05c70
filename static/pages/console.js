// The console's keyboard, focus and menus.
(() => {
  const SECOND_DIGIT = 700; // ms to wait for the 2 of "12"
  const WRITING_PAUSE = 1500; // ms without a key, after which a sentence has ended
  const strokes = []; // typed ahead of the server, and played in order as its answers come
  let requests = 0;
  let waiting;
  let writingUntil = 0;

  const buttonFor = (key) => document.querySelector(`[data-key="${key}"]:not(:disabled)`);
  const isDigit = (key) => /^\d$/.test(key);
  const isWriting = ({ key, text }) => /\p{L}/u.test(text) && !buttonFor(key);

  // The same key gives the same shortcut, with Caps Lock or on any layout.
  function shortcutOf({ key, code }) {
    if (/^[۰-۹٠-٩]$/.test(key)) return String(key.charCodeAt(0) % 16);
    if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
    if (key.length === 1 && /^Key[A-Z]$/.test(code)) return code[3].toLowerCase();
    return /^( |Enter|Escape)$/.test(key) ? key : "";
  }

  function strokeOf(event) {
    const key = shortcutOf(event);
    const altGraph = event.getModifierState("AltGraph"); // Polish letters; Windows adds Ctrl+Alt
    if (!altGraph && (event.ctrlKey || event.metaKey)) return key === "z" && { key: "u", text: "" };
    const text = event.key.length === 1 ? event.key : "";
    if (altGraph || event.altKey) return requests && text && { key: "", text };
    return (key || (requests && text)) && { key, text };
  }

  // What was typed before the clue's field arrived belongs in it.
  function typeAhead(field) {
    const typed = strokes.splice(0);
    field.focus();
    document.execCommand("insertText", false, typed.map(({ text }) => text).join(""));
    if (typed.pop().key === "Enter") field.form.querySelector("button:not([type=button])").click();
  }

  function playNext(patient = true) {
    clearTimeout(waiting);
    if (requests || !strokes.length) return;
    let { key } = strokes[0];
    if (isDigit(key) && [..."0123456789"].some((digit) => buttonFor(key + digit))) {
      if (strokes.length === 1 && patient) {
        waiting = setTimeout(playNext, SECOND_DIGIT, false);
        return;
      }
      const second = strokes[1]?.key;
      if (isDigit(second) && buttonFor(key + second)) key += strokes.splice(1, 1)[0].key;
    }
    strokes.shift();
    buttonFor(key)?.click();
    playNext();
  }

  // An update may take a note away in mid-sentence, and the rest of it must press no button.
  function outlivesItsField({ key, target }) {
    const inField = target.matches("textarea");
    const goesOn = Date.now() < writingUntil && (key.length === 1 || key === "Enter");
    if (inField || goesOn) writingUntil = Date.now() + WRITING_PAUSE;
    if (key === "Tab") writingUntil = 0;
    return goesOn && !target.matches("input, textarea");
  }

  document.addEventListener("pointerdown", () => (writingUntil = 0));
  document.addEventListener("keydown", (event) => {
    if (event.repeat || document.querySelector("dialog[open]")) return;
    if (outlivesItsField(event)) return event.preventDefault();
    if (event.key === "Escape") closeMenus();
    else if (event.target.closest("input, textarea, select")) return;
    if (event.key === "Backspace") strokes.pop();
    const stroke = strokeOf(event);
    if (!stroke) return;
    // Enter and Space belong to whatever has the focus, unless they end a number.
    const activates = ["Enter", " "].includes(stroke.key) && !strokes.length && !requests;
    if (activates && (stroke.key === " " || event.target.closest("a, button, summary"))) return;
    event.preventDefault();
    strokes.push(stroke);
    playNext();
  });

  document.addEventListener("request:began", ({ detail }) => detail.isTap && (requests += 1));
  document.addEventListener("request:ended", ({ detail: { xhr, isTap } }) => {
    if (!isTap) return;
    requests -= 1;
    if (xhr.status !== 200) strokes.length = 0; // they were meant for prompts that did not come
    const field = document.querySelector("#prompt input[autofocus]");
    if (field && strokes.some(({ text }) => text)) typeAhead(field);
    else if (strokes.some(isWriting)) strokes.length = 0; // the U of "Uranus" is no Undo
    playNext();
  });

  function closeMenus(except) {
    for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu === except;
  }

  // The prompt keeps the focus, so that Enter is always the next step.
  function focusPrompt() {
    const prompt = document.getElementById("prompt");
    if (!prompt) return document.activeElement.blur();
    const typesOnScreen = matchMedia("(pointer: coarse)").matches;
    const next = prompt.querySelector(typesOnScreen ? "#go" : "[autofocus], #go:not(:disabled)");
    prompt.tabIndex = -1;
    (next ?? prompt).focus({ preventScroll: true });
  }

  document.addEventListener("click", ({ target, detail: byPointer }) => {
    const leaves = target.closest("button:not(.stepper *)");
    closeMenus(leaves ? null : target.closest(".menu"));
    const tapped = byPointer && target.closest("button[hx-post], button[hx-get], .menu > summary");
    if (tapped && !tapped.closest("dialog")) focusPrompt();
  });

  document.addEventListener("live:updated", ({ detail }) => {
    if (!detail.changed.includes("prompt")) return;
    if (document.querySelector("dialog[open], .menu[open]")) return;
    if (!document.activeElement.matches("textarea, [data-clears] *")) focusPrompt();
  });

  // On one screen, a click on the board would take the keyboard into its frame.
  const board = document.querySelector("iframe");
  const handBack = () => board.contentWindow.addEventListener("click", focusPrompt);
  if (board) {
    handBack();
    board.addEventListener("load", handBack);
  }
})();
