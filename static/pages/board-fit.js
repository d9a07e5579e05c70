// Chooses the sizes at which everything shows whole. Names, clues and screens vary too much for a
// stylesheet to know, so this measures.
//
// The stylesheet gives each `data-fit` box its room, and this gives it the largest type, in rem, up
// to that number. One that overflows even in small type becomes `tight`, and then `tightest`.

const SMALLEST = 0.63; // 2.5% of the screen's height
const HALVINGS = 6;
const NARROWEST = { roomy: 0.86, tight: 0.66, tightest: 0.52 }; // how far a name may be condensed
const MOST_IN_LARGE_TYPE = 12;
const MOST_ROWS = 5;
const LONE_LETTER = /(?<=^|[\s(„])([aiouwz]|[wz]e) /gi;

const board = document.getElementById("board");
const portrait = matchMedia("(orientation: portrait)");

// Polish leaves no word of one letter at the end of a line.
function bindLoneLetters() {
  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const bound = texts.currentNode.data.replace(LONE_LETTER, "$1\u00a0");
    if (bound !== texts.currentNode.data) texts.currentNode.data = bound;
  }
}

// Condenses the names that are wider than their boxes, and returns the scale of each.
function condense() {
  const names = [...board.querySelectorAll(".name > bdi")];
  const scales = names.map(({ offsetWidth: needed, parentNode: { offsetWidth: room } }) =>
    room > 1 && needed > room ? room / needed : 1,
  );
  names.forEach((name, i) => (name.style.scale = scales[i] < 1 ? `${scales[i]} 1` : ""));
  return new Map(names.map((name, i) => [name, scales[i]]));
}

// All the boxes are tried at once, so that the page is laid out only a few times.
function overflowing(boxes, sizeOf) {
  for (const box of boxes) box.style.fontSize = `${sizeOf(box)}rem`;
  const scales = condense();
  return boxes.filter((box) => {
    const narrowest = NARROWEST[[...box.classList].findLast((name) => name in NARROWEST) ?? "roomy"];
    return (
      box.scrollHeight > box.clientHeight + 1 ||
      [box, ...box.querySelectorAll(".reason")].some((each) => each.scrollWidth > each.clientWidth + 1) ||
      [...box.querySelectorAll(".name > bdi")].some((name) => scales.get(name) < narrowest)
    );
  });
}

// Names that have to be condensed are not enlarged too, and nor is anything on a phone.
const largestFor = (box) =>
  portrait.matches || box.classList.contains("tight") ? Math.min(1, box.dataset.fit) : Number(box.dataset.fit);

function fitType(boxes) {
  for (const box of boxes) box.classList.remove("tight", "tightest");
  for (const form of ["tight", "tightest"]) {
    for (const box of overflowing(boxes, () => SMALLEST)) box.classList.add(form);
  }
  const ranges = new Map(boxes.map((box) => [box, [SMALLEST, largestFor(box)]]));
  for (let step = 0; step <= HALVINGS; step += 1) {
    const tried = (box) => (ranges.get(box)[1] + ranges.get(box)[step ? 0 : 1]) / 2;
    const failed = overflowing(boxes, tried);
    for (const box of boxes) ranges.get(box)[failed.includes(box) ? 1 : 0] = tried(box);
  }
  overflowing(boxes, (box) => ranges.get(box)[0]);
}

// The number of rows that gives the largest cards, or the fewest of those that give the same.
function fitGallery(gallery) {
  const count = gallery.children.length;
  const layOut = (rows) => {
    const columns = Math.ceil(count / rows);
    gallery.style.setProperty("--columns", columns);
    gallery.style.setProperty("--rows", Math.ceil(count / columns));
    return gallery.querySelector(".face").offsetHeight;
  };
  const heights = Array.from({ length: MOST_ROWS }, (_, index) => layOut(index + 1));
  layOut(portrait.matches ? Math.ceil(count / 2) : heights.indexOf(Math.max(...heights)) + 1);
}

export function fit() {
  if (document.documentElement.lang === "pl") bindLoneLetters();
  const seats = document.querySelectorAll("#standings li").length;
  board.style.setProperty("--seats", seats);
  board.classList.toggle("crowded", seats > MOST_IN_LARGE_TYPE);
  const boxes = [...board.querySelectorAll("[data-fit]")].filter((box) => box.offsetHeight > 1);

  // What is on its way in would be measured out of its place, so it is put at its end meanwhile.
  const underWay = board.getAnimations({ subtree: true }).filter(({ id }) => id);
  const effects = underWay.map(({ effect }) => [effect, effect.target]);
  for (const [effect] of effects) effect.target = null;
  board.querySelectorAll(".gallery:has(.face)").forEach(fitGallery);
  fitType(boxes);
  for (const [effect, target] of effects) effect.target = target;
}
