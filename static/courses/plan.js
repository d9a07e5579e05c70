// Clues that are typed but not yet added to the plan outlive a reload, or a visit to another page.
// Remove asks first, if something is written under its clue.
(() => {
  const field = document.getElementById("plan").elements.lines;
  const key = `clues ${location.pathname}`;
  const keep = () => sessionStorage.setItem(key, field.value);
  field.value ||= sessionStorage.getItem(key) ?? "";
  keep(); // the server sends back those that it refuses
  field.addEventListener("input", keep);
  field.form.addEventListener("submit", () => sessionStorage.removeItem(key));

  field.form.addEventListener("click", (event) => {
    const texts = event.target.closest("[data-discards]")?.closest("li").querySelectorAll("textarea");
    const asks = event.isTrusted && [...(texts ?? [])].some(({ value }) => value.trim());
    if (!asks || confirm(field.form.dataset.sure)) return;
    event.preventDefault();
    event.stopPropagation();
  });
})();
