// A field with data-saves="ADDRESS" saves itself there: soon after a key, on leaving the field or
// the page, and after an outage. workshop/core/saving.py answers.
//
// With data-on-demand it waits, while it is on the page, for a "field:save" event. "field:yield"
// settles a dispute in another screen's favour. The field hears "field:saved", and "field:merged"
// if another screen's words have come into it. With data-reloads, the page reloads once it is saved.
// A button with data-discards="SELECTOR" gives up what is unsaved inside that ancestor.
(() => {
  const PAUSE = 600;
  const RETRY = 3000;
  const PATIENCE = 15000;
  const LINGER = 2000; // the longest that a link or a button waits for what is being saved
  const tray = document.getElementById("unsaved");
  const words = tray.dataset;
  // By address, and in the tab's storage too, since the field or the page may go first.
  const drafts = new Map();
  let replaying = false;

  const savedFields = (within) => [...within.querySelectorAll("[data-saves]")];
  const fieldsOf = (draft) => savedFields(document).filter((f) => f.dataset.saves === draft.address);
  const draftOf = (field) => drafts.get(field.dataset?.saves);
  const part = (name) => document.getElementById(name).content.firstElementChild.cloneNode(true);
  const tell = (field, name) => field.dispatchEvent(new Event(name, { bubbles: true }));
  const needsWriter = ({ state }) => state === "refused" || state === "overtaken";
  const hasFailed = (draft) => needsWriter(draft) || draft.state === "waiting";
  const isHeld = (draft) => !draft.due && fieldsOf(draft).some((f) => "onDemand" in f.dataset);

  function storedIn(field) {
    const chosen = field.querySelector("option[selected]")?.value;
    return field.dataset.stored ?? field.defaultValue ?? chosen ?? "";
  }

  function remember() {
    const kept = ["address", "label", "text", "seen", "state", "message", "theirs"];
    sessionStorage.setItem(words.key, JSON.stringify([...drafts.values()], kept));
  }

  function statusOf(field) {
    if (!field.nextElementSibling?.matches(".saving")) field.after(part("saving-status"));
    return field.nextElementSibling;
  }

  function paint(draft) {
    // Text that failed and has lost its field is given another, in the tray.
    if (hasFailed(draft) && !fieldsOf(draft).length) {
      const entry = tray.appendChild(part("unsaved-text"));
      entry.querySelector("b").textContent = draft.label;
      entry.querySelector("textarea").dataset.saves = draft.address;
    }
    const fields = fieldsOf(draft);
    for (const field of fields) {
      if (tray.contains(field) && (fields.length > 1 || !drafts.has(draft.address))) {
        field.closest("#unsaved > *").remove();
        continue;
      }
      if (field.value !== draft.text) field.value = draft.text;
      const status = statusOf(field);
      const message = draft.message ?? words[draft.state] ?? "";
      // Only when it differs, or a screen reader would repeat it at every key.
      if (status.dataset.said === message) continue;
      Object.assign(status.dataset, { said: message, state: draft.state });
      status.textContent = message;
      if (draft.state === "overtaken") status.append(part("saving-choice"));
      field.setAttribute("aria-invalid", needsWriter(draft));
    }
  }

  function say(draft, state, message) {
    Object.assign(draft, { state, message });
    paint(draft);
    remember();
  }

  function saveIn(draft, delay) {
    clearTimeout(draft.timer);
    draft.timer = setTimeout(() => save(draft), delay);
  }

  // One request at a time for each text, so that an older one never lands on a newer one.
  function save(draft) {
    clearTimeout(draft.timer);
    if (drafts.get(draft.address) !== draft || needsWriter(draft)) return null;
    const unchanged = draft.seen.every((text) => text === draft.text);
    if (unchanged && !draft.sending) return finish(draft, "saved");
    draft.due = true;
    return (draft.sending ??= deliver(draft));
  }

  async function deliver(draft) {
    const sent = draft.text;
    const { status, text } = await send(draft);
    draft.sending = null;
    if (drafts.get(draft.address) !== draft) return;
    const saved = status === 200 || status === 204;
    const stored = saved ? takeIn(draft, sent, status === 200 ? text : sent) : sent;
    if (stored !== draft.text) return save(draft);
    if (saved) return finish(draft, "saved", status === 200 ? words.merged : undefined);
    if (status === 409) {
      draft.theirs = text;
      return say(draft, "overtaken", words.overtaken.replace("{text}", () => text));
    }
    const reason = { 422: text, 404: words.gone, 400: words.huge, 413: words.huge }[status];
    if (reason) return say(draft, "refused", reason);
    say(draft, "waiting");
    saveIn(draft, RETRY);
  }

  // The server may have joined the text with another screen's. Returns what the field builds on.
  function takeIn(draft, sent, stored) {
    const adopted = draft.text.startsWith(sent);
    if (adopted) draft.text = stored + draft.text.slice(sent.length);
    draft.seen = [adopted ? stored : sent];
    // The field that it was typed in may be off the page, and come back.
    for (const field of new Set([...(draft.typedIn ?? []), ...fieldsOf(draft)])) {
      field.dataset.stored = draft.seen[0];
      if (stored !== sent) tell(field, "field:merged");
    }
    paint(draft);
    return draft.seen[0];
  }

  function finish(draft, state, message) {
    drafts.delete(draft.address);
    say(draft, state, message);
    if (state !== "saved") return;
    for (const field of fieldsOf(draft)) {
      tell(field, "field:saved");
      if ("reloads" in field.dataset) location.reload();
    }
  }

  async function send(draft) {
    const { address, text, seen } = draft;
    const body = new URLSearchParams([["text", text], ...seen.map((each) => ["seen", each])]);
    // It may be stored even if no answer comes, and is then no other screen's work.
    draft.seen = [...new Set([...seen, text])];
    if (draft.seen.length > 20) draft.seen.splice(2, 1); // the first lost try is the likeliest
    remember();
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE);
    try {
      const response = await fetch(address, {
        method: "POST",
        // From the cookie, since signing in again in another tab changes it.
        headers: { "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] },
        body,
        // This outlives the page, but browsers allow it only 64 KB.
        keepalive: body.toString().length < 40000,
        redirect: "error", // to the page for signing in
        signal: stop.signal,
      });
      if (response.status >= 400 && response.status < 500) draft.seen = seen;
      return { status: response.status, text: await response.text() };
    } catch {
      return {};
    }
  }

  function edit(field) {
    const label = field.labels[0]?.textContent ?? field.getAttribute("aria-label");
    const address = field.dataset.saves;
    const draft = draftOf(field) ?? { address, label, seen: [storedIn(field)] };
    drafts.set(address, Object.assign(draft, { text: field.value, due: false, typedIn: [field] }));
    clearTimeout(draft.timer);
    say(draft, isHeld(draft) ? "held" : "saving");
    if (!isHeld(draft)) saveIn(draft, PAUSE);
    return draft;
  }

  // Fields that come back get what the server has not yet been told, and those that went are saved.
  function review() {
    for (const draft of drafts.values()) {
      paint(draft);
      if (draft.state === "held" && !isHeld(draft)) save(draft);
    }
  }

  function recall() {
    drafts.clear();
    for (const draft of JSON.parse(sessionStorage.getItem(words.key)) ?? []) {
      drafts.set(draft.address, draft);
      paint(draft);
      save(draft);
    }
  }

  const saveAll = () => Promise.all([...drafts.values()].map(save));

  function discard(fields) {
    for (const draft of fields.map(draftOf).filter(Boolean)) {
      draft.text = draft.theirs ?? draft.seen[0];
      for (const field of fieldsOf(draft)) {
        field.dataset.stored = draft.text;
        if (draft.theirs) tell(field, "field:merged");
      }
      finish(draft, "discarded");
    }
  }

  function insist(field) {
    const draft = edit(field);
    draft.seen = [draft.theirs];
    delete draft.theirs;
    save(draft);
  }

  // The next page may show or print what was typed, so it is opened once that is stored.
  async function leaveBy(control, event) {
    const blocking = () => control.form && savedFields(control.form).find(draftOf);
    if ([...drafts.values()].every(hasFailed) && !blocking()) return;
    event.preventDefault();
    await Promise.race([saveAll(), new Promise((resolve) => setTimeout(resolve, LINGER))]);
    if (blocking()) return blocking().focus();
    replaying = true;
    control.click();
    replaying = false;
  }

  document.addEventListener("click", (event) => {
    const control = event.target.closest("a[href]:not([target]), button");
    if (!control || replaying || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { keeps, discards } = control.dataset;
    const disputed = control.closest(".saving")?.previousElementSibling;
    if (keeps) return keeps === "mine" ? insist(disputed) : discard([disputed]);
    if (discards) discard(savedFields(control.closest(discards)));
    const submits = control.type === "submit" && control.form?.matches("[method=post]");
    if (control.href || submits) leaveBy(control, event);
  });
  document.addEventListener("input", ({ target }) => target.dataset.saves && edit(target));
  document.addEventListener("focusout", ({ target }) => {
    if (draftOf(target) && !isHeld(draftOf(target))) save(draftOf(target));
  });
  document.addEventListener("field:save", ({ target }) => {
    if (draftOf(target) || target.value !== storedIn(target)) save(edit(target));
    else tell(target, "field:saved");
  });
  document.addEventListener("field:yield", ({ target }) => draftOf(target)?.theirs && discard([target]));
  for (const change of ["htmx:afterSwap", "live:updated", "field:shown"]) {
    document.addEventListener(change, review);
  }
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("pageshow", ({ persisted }) => persisted && recall());
  addEventListener("pagehide", () => {
    // There is no time left to wait for an answer that is still to come.
    for (const draft of drafts.values()) {
      if (draft.sending && !draft.seen.includes(draft.text)) send(draft);
    }
    saveAll();
  });
  // Another page of the app would go on trying, but a tab that is closed cannot.
  addEventListener("beforeunload", (event) => {
    if ([...drafts.values()].some(hasFailed)) event.preventDefault();
  });
  recall();
})();
