// A slide is cut to fit in the smallest type. This enlarges it while it fits with no word broken.
(() => {
  const ZOOMS = [2, 1.8, 1.6, 1.45, 1.3, 1.15, 1];
  const overflows = (box) =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

  function fit() {
    const body = document.querySelector(".slide-body");
    if (!body) return;
    const parts = ":scope > div, .race-name, .whose, .line, .cloud, .evening";
    const boxes = [body, ...body.querySelectorAll(parts)];
    const fitsAs = (form, zooms = [1]) =>
      zooms.some((zoom) => {
        body.className = `slide-body ${form}`;
        body.style.setProperty("--zoom", zoom);
        return !boxes.some(overflows);
      });
    // Failing that, pictures give way to the text, and in the end the voters' names to their pawns.
    if (!fitsAs("zoomed", ZOOMS) && !fitsAs("")) fitsAs("packed");
  }

  for (const event of ["board:arranged", "htmx:afterSwap", "DOMContentLoaded"]) {
    document.addEventListener(event, fit);
  }
  window.addEventListener("resize", fit);
})();
