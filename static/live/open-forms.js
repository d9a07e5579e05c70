// A region that is replaced keeps what was entered in its forms, and what was unfolded in it.
(() => {
  const used = new WeakSet(); // folds whose job a tap has done
  const valueOf = (field) => (/checkbox|radio/.test(field.type) ? "checked" : "value");

  // A form is the same one for as long as it posts to the same address.
  function fieldsIn(region) {
    const fields = region.querySelectorAll("form[hx-post] :is(input, select, textarea)[name]");
    const keyOf = (field) =>
      [field.form.getAttribute("hx-post"), field.name, valueOf(field) === "checked" && field.value];
    return new Map([...fields].map((field) => [keyOf(field).join(), field]));
  }

  function keepEntries(old, region, before) {
    const [entered, fresh] = [old, region].map(fieldsIn);
    if (!entered.size || !fresh.size) return;
    const template = Object.assign(document.createElement("template"), { innerHTML: before });
    for (const [key, asItCame] of fieldsIn(template.content)) {
      const [field, twin, value] = [entered.get(key), fresh.get(key), valueOf(asItCame)];
      if (!field || !twin || field[value] === asItCame[value]) continue;
      if (twin[value] !== asItCame[value]) continue; // what it was correcting has changed
      twin[value] = field[value];
      if (field.selectionStart !== null) twin.setSelectionRange?.(field.selectionStart, field.selectionEnd);
    }
  }

  function keepFolds(old, region) {
    const nameOf = (fold) => fold.querySelector("summary").textContent;
    const open = [...old.querySelectorAll("details[open]")].filter((fold) => !used.has(fold)).map(nameOf);
    for (const fold of region.querySelectorAll("details")) fold.open ||= open.includes(nameOf(fold));
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { elt, requestConfig } }) => {
    if (requestConfig.verb === "post" && elt.closest("details")) used.add(elt.closest("details"));
  });
  document.addEventListener("toggle", ({ target }) => used.delete(target), true);
  document.addEventListener("live:swapped", ({ target: region, detail: { old, before } }) => {
    if (old.dataset.step !== region.dataset.step) return; // the game has moved on
    keepEntries(old, region, before);
    keepFolds(old, region);
  });
})();
