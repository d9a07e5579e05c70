// Clues that are typed but not yet added to the plan outlive a reload, or a visit to another page.
// Remove asks first, if something is written in its clue or step. What the server derives from a
// text, such as a clue's glyphs, is fetched again once the text is saved.
(() => {
  const field = document.getElementById("plan").elements.lines;
  const key = `clues ${location.pathname}`;
  const keep = () => sessionStorage.setItem(key, field.value);
  field.value ||= sessionStorage.getItem(key) ?? "";
  keep(); // the server sends back those that it refuses
  field.addEventListener("input", keep);
  field.form.addEventListener("submit", () => sessionStorage.removeItem(key));

  field.form.addEventListener("click", (event) => {
    const button = event.target.closest("[data-discards]");
    if (!button || !event.isTrusted) return;
    const texts = [...button.closest("li").querySelectorAll("textarea, [name$=heading]")];
    const asks = "asks" in button.dataset || texts.some(({ value }) => value.trim());
    if (!asks || confirm(button.dataset.sure ?? field.form.dataset.sure)) return;
    event.preventDefault();
    event.stopPropagation();
  });

  let asked = 0;
  field.form.addEventListener("field:saved", async ({ target }) => {
    if (!/^clue-\d+-text$|-minutes$|^theme$/.test(target.name)) return;
    const turn = ++asked;
    const html = await fetch(field.form.action).then((answer) => answer.text(), () => "");
    if (turn !== asked) return;
    const fresh = new DOMParser().parseFromString(html, "text/html");
    for (const part of fresh.querySelectorAll("[data-derived]")) {
      document.getElementById(part.id)?.replaceWith(part);
    }
    for (const { id, placeholder } of fresh.querySelectorAll("#clues textarea")) {
      document.getElementById(id)?.setAttribute("placeholder", placeholder);
    }
  });
})();
