// An exercise on the console: a form empties once it is stored, and the answers stay unfolded.
(() => {
  document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr } }) => {
    if (!elt.matches("form[data-clears]") || xhr.status !== 200) return;
    elt.reset();
    elt.closest("details")?.removeAttribute("open");
  });

  document.addEventListener("live:swapped", ({ target, detail: { old } }) => {
    const answers = target.querySelector("#typed-answers");
    if (answers && old.querySelector("#typed-answers[open]")) answers.open = true;
  });
})();
