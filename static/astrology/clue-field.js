// The clue field. Its text is its only state: the server applies each tap and reads the text back.
// Everything is delegated, so a field works whenever it arrives on the page.
(() => {
  let queue = Promise.resolve(); // taps build on each other, so they go one at a time
  let edits = 0; // those on their way that may change the text
  let readingDue = false;
  let inUse = null;
  let purpose = "";

  const fieldOf = (event) => event.target.closest?.(".clue-field");
  const textOf = (field) => field.querySelector("[name=clue]");
  const chosenIn = (field) => field.querySelector(".clue-piece[aria-pressed=true]");
  // Where the form posts tells the round, and the first text whether its clue has since changed.
  const purposeOf = (field) => field.closest("form").getAttribute("hx-post") + textOf(field).defaultValue;

  function use(field) {
    inUse = field;
    purpose = purposeOf(field);
  }

  // An unsent clue outlives a visit to another page.
  function keepDraft() {
    if (!inUse?.closest("form[hx-post]")) return;
    const ticked = [...inUse.querySelectorAll(":checked")].map(({ name }) => name);
    sessionStorage.setItem("clue", JSON.stringify({ purpose, text: textOf(inUse).value, ticked }));
  }

  function restoreDraft() {
    const field = !inUse && document.querySelector("form[hx-post] .clue-field");
    const draft = field && JSON.parse(sessionStorage.getItem("clue"));
    if (!draft || draft.purpose !== purposeOf(field)) return;
    textOf(field).value = draft.text;
    for (const box of field.querySelectorAll("[type=checkbox]")) {
      box.checked = draft.ticked.includes(box.name);
    }
    use(field);
    read(field);
  }

  async function ask(field, question) {
    const input = textOf(field);
    const sent = input.value;
    const query = new URLSearchParams({ clue: sent.slice(0, 301), ...question });
    for (const box of field.querySelectorAll(":checked")) query.set(box.name, "on");
    const offline = field.querySelector(".clue-offline");
    try {
      const stop = new AbortController();
      setTimeout(() => stop.abort(), 5000);
      const response = await fetch(`${field.dataset.url}?${query}`, { signal: stop.signal });
      if (!response.ok) throw new Error(response.statusText);
      show(field, await response.text());
      offline.hidden = true;
    } catch {
      offline.hidden = false;
      return;
    }
    if (question.do && sent.length <= 300 && input.value.startsWith(sent)) {
      // Keep whatever was typed while the answer was on its way.
      input.value = field.querySelector("[data-text]").dataset.text + input.value.slice(sent.length);
      field.querySelector("[name=clue_free]").checked = false;
    }
  }

  function show(field, html) {
    const reading = field.querySelector(".clue-reading");
    const hadFocus = reading.contains(document.activeElement);
    reading.innerHTML = html;
    const terms = [...reading.querySelectorAll(".clue-piece")].map((piece) => piece.dataset.term);
    for (const key of field.querySelectorAll(".clue-picker button")) {
      key.setAttribute("aria-pressed", terms.includes(key.dataset.do));
    }
    if (hadFocus) (reading.querySelector("[data-do=swap], .clue-piece") ?? textOf(field)).focus();
  }

  function read(field) {
    if (readingDue) return;
    readingDue = true;
    queue = queue.then(() => {
      readingDue = false;
      return ask(field, {});
    });
  }

  function edit(field, question) {
    edits += 1;
    queue = queue.then(() => ask(field, question)).finally(() => (edits -= 1));
  }

  function choose(field, piece) {
    chosenIn(field)?.setAttribute("aria-pressed", false);
    piece?.setAttribute("aria-pressed", true);
    field.querySelector("[data-do=remove]").hidden = !piece;
    if (piece) openPicker(field, true);
  }

  function openPicker(field, open) {
    field.querySelector(".clue-picker").hidden = !open;
    field.querySelector(".clue-opener").setAttribute("aria-expanded", open);
  }

  document.addEventListener("input", (event) => {
    const field = fieldOf(event);
    if (!field) return;
    use(field);
    read(field);
  });

  document.addEventListener("click", (event) => {
    const field = fieldOf(event);
    const button = field && event.target.closest("button[type=button]");
    if (!button) return;
    use(field);
    const { do: action, term } = button.dataset;
    if (button.matches(".clue-opener")) {
      openPicker(field, field.querySelector(".clue-picker").hidden);
    } else if (button.matches(".clue-piece")) {
      choose(field, button === chosenIn(field) ? null : button);
    } else if (action === "complete") {
      textOf(field).focus();
      edit(field, { do: action, term });
    } else {
      edit(field, { do: action, at: chosenIn(field)?.dataset.at ?? -1 });
      // After a mouse or a finger, Enter should send the clue and not press this key again.
      if (event.detail && matchMedia("(pointer: fine)").matches) textOf(field).focus();
    }
  });

  document.addEventListener("keydown", (event) => {
    const field = fieldOf(event);
    if (!field || event.target !== textOf(field) || event.key !== "Tab" || event.shiftKey) return;
    // A quick typist is ahead of the completions on show.
    const behind = field.querySelector("[data-text]").dataset.text !== event.target.value;
    const online = field.querySelector(".clue-offline").hidden;
    const short = event.target.value.length <= 300;
    if (online && short && (behind || field.querySelector(".clue-completion"))) {
      event.preventDefault();
      edit(field, { do: "complete" });
    }
  });

  // Once the app answers again, the warning goes and the text is read.
  document.addEventListener("live:heard", () => {
    if (inUse?.querySelector(".clue-offline:not([hidden])")) read(inUse);
  });

  // The last tap must reach the text before the text is sent.
  document.addEventListener(
    "submit",
    (event) => {
      const { target: form, submitter } = event;
      if (!edits || !form.querySelector(".clue-field")) return;
      event.preventDefault();
      event.stopPropagation();
      const sender = () => inUse.closest("form")?.querySelector("button:not([type=button])");
      queue.then(() => (submitter?.isConnected ? submitter : sender())?.click());
    },
    true,
  );

  // A refusal or an update may draw the form again, at once or after another prompt.
  // The field in use then takes its twin's place.
  new MutationObserver(() => {
    restoreDraft();
    const twin = inUse && !inUse.isConnected && document.getElementById(inUse.id);
    if (!twin || purposeOf(twin) !== purpose) return;
    const focused = twin.contains(document.activeElement) && document.activeElement.id;
    twin.replaceWith(inUse);
    if (focused) document.getElementById(focused)?.focus();
  }).observe(document.documentElement, { childList: true, subtree: true });

  addEventListener("pagehide", keepDraft);
  document.addEventListener("visibilitychange", keepDraft);
  restoreDraft();
})();
