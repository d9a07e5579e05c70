// Lists what is wrong with the board as it stands: scrolling, clipping, overlap, small text.
async () => {
  await new Promise(requestAnimationFrame); // by then the page has heard of a new size
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");

  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const forScreenReaders = (element) => getComputedStyle(element).clipPath === "inset(50%)";
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !ancestors(element).some(forScreenReaders);
  const within = (box, outer) =>
    box.left >= outer.left - 1 && box.right <= outer.right + 1 &&
    box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1;
  const isHall = document.querySelector(".hall-progress, .compared") !== null;
  const few = !isHall && document.querySelectorAll("#standings [data-seat]").length <= 12;
  const things = [];

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, element] = [texts.currentNode, texts.currentNode.parentElement];
    const label = `"${node.data.trim().slice(0, 30)}"`;
    if (!node.data.trim() || !seen(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    const least = few && element.closest(".name, .score") ? 4 : 2.5;
    if (size < (innerHeight * least) / 100) faults.push(`${label} is under ${least}% of the height`);
    const range = document.createRange();
    range.selectNodeContents(node);
    if (element.closest(".name") && range.getBoundingClientRect().width < element.offsetWidth / 2) {
      faults.push(`${label} is condensed to under half its width`);
    }
    if (element.closest(".view, .talk") && !element.closest(".name")) {
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        const letters = new Range();
        letters.setStart(node, index);
        letters.setEnd(node, index + word.length);
        const lines = new Set([...letters.getClientRects()].map((box) => box.top));
        if (lines.size > 1) faults.push(`"${word}" is broken across lines`);
      }
    }
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A font's own box is far taller than its letters.
      const middle = (top + bottom) / 2;
      const box = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      things.push({ label, element, box });
    }
  }
  const pictures =
    ".qr, .pawn, .at-tables li, .clue .glyph, .view :is(.face, .playing-card), .slide .face > span, " +
    "#board:has([data-view=lobby]) button";
  for (const element of document.querySelectorAll(pictures)) {
    const label = element.getAttribute("class");
    if (seen(element)) things.push({ label, element, box: element.getBoundingClientRect() });
  }

  const liesOnItsCard = (a, b) =>
    [a, b].some((each) => each.matches(".gallery .face")) && a.closest("[data-card]") === b.closest("[data-card]");
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const [index, { label, element, box }] of things.entries()) {
    const bounds = ancestors(element).filter(
      (outer) => outer.parentElement?.id === "board" || getComputedStyle(outer).overflow !== "visible",
    );
    if (![screen, ...bounds.map((outer) => outer.getBoundingClientRect())].every((b) => within(box, b))) {
      faults.push(`${label} is clipped or out of its place`);
    }
    for (const other of things.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const nested = element.contains(other.element) || other.element.contains(element);
      if (across > 1 && down > 1 && !nested && !liesOnItsCard(element, other.element)) {
        faults.push(`${label} overlaps ${other.label}`);
      }
    }
  }

  const discOf = (drawing, shrink = 1) => {
    const { left, top, width, height } = drawing.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, radius: (Math.max(width, height) / 2) * shrink };
  };
  const pawns = [...document.querySelectorAll("#pawns > g")].filter(seen).map((pawn) => discOf(pawn));
  const marks = [...document.querySelectorAll("#scale text, #track .sign use, #track .sun")].map((mark) =>
    discOf(mark, 0.85),
  );
  const covers = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius;
  if (pawns.some((a) => pawns.some((b) => covers(a, b)))) faults.push("a pawn covers another");
  if (pawns.some((a) => marks.some((b) => covers(a, b)))) faults.push("a pawn covers a sign or a number");
  return [...new Set(faults)];
}
