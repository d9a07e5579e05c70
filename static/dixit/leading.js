// During a discussion the console's scores step aside. On one screen, so does the list of lines
// once one is picked, since it covers the board.
(() => {
  function arrange() {
    const discussing = Boolean(document.getElementById("go-to-spread"));
    document.body.classList.toggle("discussing", discussing);
  }

  document.addEventListener("live:updated", arrange);
  // A text that has been typed in stays in view, since Next may come in mid-sentence.
  document.addEventListener("input", ({ target }) => {
    target.closest("#discussion-note, #fuller-text")?.classList.add("written");
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".one-screen [data-projects]")) target.closest("details").open = false;
  });
  arrange();
})();
