// The score track is an orrery of radius 100. Each seat has an orbit, the leader's outermost, and
// leaves a tail of its colour. Angles are in degrees, anticlockwise from the left, as on a chart.

const SVG = "http://www.w3.org/2000/svg";
const FINISH = 330;
const BEYOND = 14; // the arc for points past the target
const SCALE = 87; // the radius from which the ticks point inwards
const SUN = 16;
const OPEN_ENDED = 10; // without a target, the scale grows by this many points at a time
const PAWN = { largest: 14, smallest: 8.2 };
const CLEARANCE = 1.08; // between two pawns' centres, in pawns: some are square
const WALK = { id: "walk", delay: 400, duration: 1900, easing: "cubic-bezier(.45, 0, .3, 1)", fill: "both" };

const [track, scale, orbits, pawns] = ["track", "scale", "orbits", "pawns"].map((id) =>
  document.getElementById(id),
);
let seen; // the totals that the track last showed, by seat id
let drawn, walk;

function element(name, attributes = {}, text = "") {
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
      const kind = points ? (points === target ? "finish" : "spoke") : "start";
      const clear = apart(last - points) >= this.numeral * 1.5;
      if (points === last || (points % numbered === 0 && clear) || !points) {
        const [x, y] = at(this.angle(points), this.numerals);
        marks.push(line(kind, points, kind === "finish" ? 52 : SUN + 2, this.outermost + this.pawn / 2 - 1));
        marks.push(element("text", { class: kind, x, y, "font-size": this.type }, points));
      }
      if (points % ticked === 0) marks.push(line("tick", points, SCALE, SCALE - 2.2));
    }
    return marks;
  }

  // A pawn stands at the tip of its tail. If another is in the way, it lines up behind.
  place(totals) {
    const taken = [];
    const isFree = ([x, y]) => taken.every(([a, b]) => Math.hypot(x - a, y - b) >= this.pawn * CLEARANCE);
    const ranked = [...totals].sort(([id, total], [other, its]) => its - total || id - other);
    const spots = ranked.map(([id, total], rank) => {
      const [radius, tip] = [this.outermost - rank * this.lane, this.angle(total)];
      let angle = tip;
      while (!isFree(at(angle, radius)) && angle > tip - 360) angle -= 0.5;
      taken.push(at(angle, radius));
      return [id, { radius, tip, angle }];
    });
    return new Map(spots);
  }
}

// A comet's tail, which widens from a thread at the start to `width` at its tip.
function tail({ radius, tip }, width) {
  if (tip < 0.5) return "";
  const steps = Math.ceil(tip / 3);
  const edge = (side) =>
    Array.from({ length: steps + 1 }, (_, step) =>
      at((tip * step) / steps, radius + (side * width * (0.14 + 0.86 * (step / steps) ** 1.5)) / 2),
    );
  const [outer, inner] = [edge(1), edge(-1).reverse()];
  return `M${outer.join(" ")}A1 1 0 0 0 ${inner[0]}L${inner.join(" ")}z`;
}

// Draws a seat's orbit, tail and pawn, and returns a function that puts them at a spot.
function comet(orrery, { id, total, colour, picture }) {
  const [orbit, glow, trail] = [element("circle"), element("path", { class: "glow" }), element("path")];
  const [group, pawn] = [element("g"), element("g", { "data-id": id, "data-space": total })];
  const width = Math.min(orrery.pawn * 0.55, orrery.lane * 0.85);
  group.style.setProperty("--colour", colour);
  group.append(orbit, glow, trail);
  pawn.append(element("use", { href: picture, transform: `scale(${orrery.pawn / 32}) translate(-16 -16)` }));
  orbits.append(group);
  pawns.append(pawn);
  return (spot) => {
    orbit.setAttribute("r", spot.radius);
    glow.setAttribute("d", tail(spot, width * 1.7));
    trail.setAttribute("d", tail(spot, width));
    pawn.setAttribute("transform", `translate(${at(spot.angle, spot.radius)})`);
  };
}

const between = (from, to, share) =>
  Object.fromEntries(Object.keys(to).map((key) => [key, from[key] + (to[key] - from[key]) * share]));

function readSeats(standings) {
  return [...standings.querySelectorAll("li")].map((row) => {
    const [id, total, gain] = ["id", "total", "gain"].map((key) => Number(row.dataset[key]));
    const picture = row.querySelector(".pawn use").getAttribute("href");
    return { id, total, before: Math.max(0, total - gain), picture, colour: row.dataset.colour };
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

  const origin = ({ id, before, total }) => (replay ? before : (seen?.get(id) ?? total));
  const moved = seats.some((seat) => origin(seat) !== seat.total);
  const from = orrery.place(seats.map((seat) => [seat.id, origin(seat)]));
  seen = new Map(seats.map(({ id, total }) => [id, total]));
  const to = orrery.place(seen);

  scale.replaceChildren(...orrery.scale());
  orbits.replaceChildren();
  pawns.replaceChildren();
  const comets = seats.map((seat) => [seat.id, comet(orrery, seat)]);
  walk?.cancel();
  // The animation only keeps the time: no property of the style follows an orbit.
  const mine = (walk = moving && moved ? track.animate(null, WALK) : null);
  (function frame() {
    if (walk !== mine) return;
    const share = walk?.effect.getComputedTiming().progress ?? 1;
    for (const [id, put] of comets) put(between(from.get(id), to.get(id), share));
    if (share < 1) requestAnimationFrame(frame);
  })();
  return moved;
}
