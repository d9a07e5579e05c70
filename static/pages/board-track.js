// The score track is an orrery of radius 100. Each seat has an orbit, the leader's outermost, and
// leaves an arc of its colour. Angles are in degrees, anticlockwise from the left, as on a chart.

const SVG = "http://www.w3.org/2000/svg";
const FINISH = 330; // the rest of the circle is for points past the target
const BEYOND = 16;
const SCALE = 87; // the radius from which the ticks point inwards
const SUN = 16;
const OPEN_ENDED = 10; // without a target, the scale grows by this many points at a time
const PAWN = { largest: 14, smallest: 8.2 };
const CLEARANCE = 1.08; // between two pawns' centres, in pawns: some are square

const [track, scale, orbits, pawns] = ["track", "scale", "orbits", "pawns"].map((id) =>
  document.getElementById(id),
);
const drawings = new Map(); // by seat id
let seen; // the totals that the track last showed, by seat id
let drawn;

function element(name, attributes, text = "") {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

function at(angle, radius) {
  const radians = (angle * Math.PI) / 180;
  return [-radius * Math.cos(radians), radius * Math.sin(radians)];
}

const length = (arc, radius) => (arc * Math.PI * radius) / 180;

class Orrery {
  // `type` is the size of the numerals, which stay legible however small the track is drawn.
  constructor(target, highest, seats, type) {
    Object.assign(this, { target, type });
    this.last = target || Math.max(2, Math.floor(highest / OPEN_ENDED) + 1) * OPEN_ENDED;
    this.past = Math.max(3, highest - this.last);
    this.numeral = type * 0.6 * String(this.last).length;
    const band = Math.max(this.numeral, type) + 1;
    this.numerals = SCALE - 2.5 - band / 2;
    const [edge, room] = [SCALE - 2.5 - band, SCALE - 2.5 - band - SUN];
    this.pawn = Math.max(PAWN.smallest, Math.min(PAWN.largest, (room * 1.8) / (seats + 1)));
    this.outermost = edge - this.pawn / 2;
    this.lane = Math.min(15.5, (room - this.pawn) / Math.max(1, seats - 1));
  }

  angle(points) {
    const past = Math.max(0, points - this.last);
    return (FINISH * (points - past)) / this.last + (BEYOND * past) / this.past;
  }

  scale() {
    const { last, target } = this;
    const apart = (points) => length(this.angle(points), this.numerals);
    const numbered = [5, 10, 20, 50, 100].find((n) => apart(n) >= this.numeral * 2.4) ?? 200;
    const ticked = [1, 5, 10].find((n) => apart(n) >= 2.5) ?? 50;
    const line = (kind, points, from, to) =>
      element("path", { class: kind, d: `M${at(this.angle(points), from)} ${at(this.angle(points), to)}` });
    const marks = [];
    for (let points = 0; points <= last; points += 1) {
      const kind = points === target ? "finish" : points ? "spoke" : "start";
      const clear = apart(last - points) >= this.numeral * 1.5;
      if (points === last || (points % numbered === 0 && clear) || !points) {
        const [x, y] = at(this.angle(points), this.numerals);
        marks.push(line(kind, points, SUN + 1, this.outermost + this.pawn / 2 - 1));
        marks.push(element("text", { class: kind, x, y, "font-size": this.type }, points));
      }
      if (points % ticked === 0) marks.push(line("tick", points, SCALE, SCALE - 2.2));
    }
    return marks;
  }

  // A pawn stands at the tip of its arc. If another is in the way, it lines up behind.
  place(seats) {
    const taken = [];
    const isFree = ([x, y]) => taken.every(([a, b]) => Math.hypot(x - a, y - b) >= this.pawn * CLEARANCE);
    return [...seats]
      .sort((a, b) => b.total - a.total || a.id - b.id)
      .map((seat, rank) => {
        const [radius, tip] = [this.outermost - rank * this.lane, this.angle(seat.total)];
        let angle = tip;
        while (!isFree(at(angle, radius)) && angle > tip - 360) angle -= 0.5;
        taken.push(at(angle, radius));
        return { ...seat, radius, tip, angle };
      });
  }
}

function drawingOf({ id, colour, picture }) {
  if (!drawings.has(id)) {
    const rings = ["orbit", "arc", "latest"].map((kind) => element("circle", { class: kind, pathLength: 360 }));
    const [orbit, pawn] = [element("g", {}), element("g", { "data-id": id })];
    orbit.append(...rings);
    pawn.append(element("use", {}));
    orbits.append(orbit);
    pawns.append(pawn);
    drawings.set(id, { orbit, pawn });
  }
  const drawing = drawings.get(id);
  drawing.orbit.style.setProperty("--colour", colour);
  drawing.pawn.firstChild.setAttribute("href", picture);
  return drawing;
}

// The stylesheet's transitions make each pawn travel along its orbit to where this puts it.
function pose(orrery, seats) {
  for (const seat of orrery.place(seats)) {
    const { orbit, pawn } = drawingOf(seat);
    const { radius, tip, angle } = seat;
    const latest = Math.min(tip, orrery.angle(Math.max(0, seat.before)));
    const [, arc, bright] = orbit.children;
    for (const ring of orbit.children) ring.setAttribute("r", radius);
    orbit.style.strokeWidth = Math.min(6, orrery.lane * 0.62);
    arc.style.strokeDasharray = `${tip} 360`;
    bright.style.strokeDasharray = `${tip - latest} 720`;
    bright.style.strokeDashoffset = -latest;
    orbit.classList.toggle("gained", seat.gain > 0);
    pawn.style.transform = `rotate(${-angle}deg) translate(${-radius}px) rotate(${angle}deg)`;
    pawn.firstChild.setAttribute("transform", `scale(${orrery.pawn / 32}) translate(-16 -16)`);
    pawn.dataset.space = seat.total;
  }
}

function readSeats(standings) {
  return [...standings.querySelectorAll("li")].map((row) => {
    const [id, total, gain] = ["id", "total", "gain"].map((key) => Number(row.dataset[key]));
    const picture = row.querySelector(".pawn use").getAttribute("href");
    return { id, total, gain, before: total - gain, picture, colour: row.dataset.colour };
  });
}

// The pawns set out from where they were last seen, or with `replay` from before their gains.
// Returns whether any has moved.
export function drawTrack({ replay, moving }) {
  const { width, height } = track.firstElementChild.getBoundingClientRect();
  const diameter = Math.min(width, height);
  if (!diameter) return false;
  const standings = document.getElementById("standings");
  const seats = readSeats(standings);
  const type = Math.max(5.6, (parseFloat(getComputedStyle(track).fontSize) * 202) / diameter);
  const highest = Math.max(0, ...seats.map(({ total }) => total));
  const orrery = new Orrery(Number(standings.dataset.target), highest, seats.length, type);
  const now = JSON.stringify([orrery, seats]);
  if (now === drawn && !replay) return false;
  drawn = now;

  scale.replaceChildren(...orrery.scale());
  for (const [id, { orbit, pawn }] of drawings) {
    if (seats.some((seat) => seat.id === id)) continue;
    [orbit, pawn].forEach((part) => part.remove());
    drawings.delete(id);
  }
  const origin = ({ id, before, total }) => (replay ? before : (seen?.get(id) ?? total));
  const start = seats.map((seat) => ({ ...seat, total: origin(seat) }));
  const moved = start.some(({ total }, index) => total !== seats[index].total);
  seen = new Map(seats.map(({ id, total }) => [id, total]));
  track.classList.remove("moving");
  if (moving && moved) {
    pose(orrery, start);
    track.getBoundingClientRect(); // so that the transitions start from there
    track.classList.add("moving");
  }
  pose(orrery, seats);
  return moved;
}
