// The field for a word or a line: it counts towards its limit, and empties once its text is stored.
(() => {
  function count(form) {
    const field = form.elements.text;
    const limit = Number(form.querySelector(":checked")?.dataset.limit ?? field.dataset.limit);
    const length = [...field.value.trim()].length;
    form.querySelector("output").value = length ? `${length} / ${limit}` : "";
    field.setAttribute("aria-invalid", length > limit);
  }

  // An unsent text outlives a reload. Where the form posts tells the round.
  const draftKey = (form) => form.getAttribute("hx-post");

  function keepDraft(form) {
    const draft = Object.fromEntries(new FormData(form));
    sessionStorage.setItem(draftKey(form), JSON.stringify(draft));
  }

  function restoreDraft() {
    const form = document.getElementById("say");
    const draft = form && JSON.parse(sessionStorage.getItem(draftKey(form)));
    if (!draft?.text || form.elements.text.value) return;
    form.elements.text.value = draft.text;
    const about = form.querySelector(`[name=place][value="${draft.place}"]`);
    if (about) about.checked = true;
    about?.closest("details")?.setAttribute("open", "");
    count(form);
  }

  document.addEventListener("input", ({ target: { form } }) => {
    if (form?.id !== "say") return;
    count(form);
    keepDraft(form);
  });
  document.addEventListener("live:updated", restoreDraft);
  restoreDraft();

  document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, requestConfig } }) => {
    const stored = elt.id === "say" && xhr.getResponseHeader("X-Stored");
    if (!stored || elt.elements.text.value !== requestConfig.parameters.text) return;
    elt.elements.text.value = "";
    count(elt);
    keepDraft(elt);
    // The list of what was sent may be under the keyboard.
    elt.querySelector("output").value = "✓";
  });
})();
