// The births page: each row is checked as it is typed, and an offered answer fills its field.
const births = document.getElementById("births");
const TYPING_PAUSE = 200;
const pauses = new WeakMap();

function check(row, typing) {
  clearTimeout(pauses.get(row));
  row.setAttribute("hx-vals", JSON.stringify({ row: row.dataset.row, typing: typing ? "1" : "" }));
  pauses.set(row, setTimeout(() => htmx.trigger(row, "check"), typing ? TYPING_PAUSE : 0));
}

births.addEventListener("input", ({ target }) => {
  if (target.name.endsWith("-place")) check(target.closest("tbody"), true);
});

births.addEventListener("change", ({ target }) => {
  if (target.type === "file") {
    births.submit();
  } else if (target.matches(".all-agreed")) {
    for (const box of births.querySelectorAll(".agreed")) box.checked = target.checked;
  } else if (/-(date|time)$/.test(target.name)) {
    const row = target.closest("tbody");
    // A row that is being filled in is not asked for what comes next.
    if (births.elements[`${row.dataset.row}-place`].value) check(row, false);
  }
});

births.addEventListener("click", ({ target }) => {
  const answer = target.closest("[data-part]");
  if (!answer) return;
  const row = answer.closest("tbody");
  const field = births.elements[`${row.dataset.row}-${answer.dataset.part}`];
  field.value = answer.value;
  field.focus();
  check(row, false);
});
