// Rewrite opens an editor in place of a text. core/saving.js saves what is typed in it.
(() => {
  const template = document.getElementById("rewriting");
  const editors = new Map(); // the open ones, by address, even while their text is off the page
  let opened = 0;

  const tell = (field, name) => field.dispatchEvent(new Event(name, { bubbles: true }));

  function place(editor, text) {
    Object.assign(editor, { text }).box.remove();
    text.hidden = true;
    text.after(editor.box);
    text.closest("details")?.setAttribute("open", "");
  }

  function open(text) {
    const box = template.content.firstElementChild.cloneNode(true);
    const [field, words] = [box.querySelector("textarea"), text.querySelector(".own-words")];
    const editor = { box, field, before: words.textContent, wasOwn: "own" in text.dataset };
    opened += 1;
    Object.assign(field, { id: `rewriting-${opened}`, lang: words.lang, defaultValue: editor.before });
    field.dataset.saves = text.dataset.rewrites;
    box.querySelector("[value=restore]").hidden = !editor.wasOwn;
    box.addEventListener("click", ({ target }) => press(editor, target.closest(".row > [value]")));
    box.addEventListener("input", () => (editor.pressed = null));
    box.addEventListener("field:merged", () => (editor.merged = true));
    box.addEventListener("field:saved", () => editor.pressed && close(editor));
    editors.set(field.dataset.saves, editor);
    place(editor, text);
    tell(field, "field:shown");
    field.focus();
  }

  function press(editor, button) {
    if (!button || (button.dataset.sure && !confirm(button.dataset.sure))) return;
    editor.pressed = button.value;
    const { field, before } = editor;
    if (button.value === "cancel") tell(field, "field:yield");
    // The text may have been saved already, when the screen changed or the tab was left.
    if (button.value === "cancel" && !editor.merged) field.value = before;
    if (button.value === "restore") field.value = "";
    editor.emptied = !field.value.trim();
    tell(field, "field:save");
  }

  function close({ box, field, text, before, wasOwn, emptied }) {
    const own = !emptied && (wasOwn || field.value !== before);
    const button = text.querySelector("button");
    editors.delete(field.dataset.saves);
    text.querySelector(".own-words").textContent = field.value;
    text.toggleAttribute("data-own", own);
    button.textContent = own ? template.dataset.own : template.dataset.ours;
    text.hidden = false;
    if (box.contains(document.activeElement)) button.focus();
    box.remove();
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-rewrites] > button")) open(target.closest("[data-rewrites]"));
  });

  document.addEventListener("live:swapped", ({ target: region }) => {
    for (const text of region.querySelectorAll("[data-rewrites]")) {
      const editor = editors.get(text.dataset.rewrites);
      if (editor && !editor.box.isConnected) place(editor, text);
    }
  });
})();
