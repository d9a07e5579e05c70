// Stages a scene. The page holds its end, and each element with a `data-beat` enters in its turn.
//
// A beat's elements share its span of time in the order of their `data-turn`, or else of the page.
import { chime } from "./board-sound.js";

const RISE = { opacity: 0, translate: "0 .8rem" };
const POP = { opacity: 0, scale: 0.5 };
const AT_REST = { opacity: 1, scale: 1, boxShadow: "none" };
const SPRING = "cubic-bezier(.3, 1.4, .5, 1)";

// In ms. The reveal must be over within REVEAL, in workshop/dixit/screens/timing.py.
const BEATS = {
  vote: { at: [200, 1500], from: { opacity: 0, scale: 1.6, translate: "0 -4rem" }, sound: "vote" },
  unchosen: { at: [1900], from: AT_REST },
  owner: { at: [2500, 3500], from: RISE, sound: "owner" },
  found: { at: [4400], from: AT_REST, easing: SPRING },
  missed: { at: [4400], from: { ...AT_REST, opacity: 0.45, scale: 0.88 }, easing: SPRING },
  crown: { at: [4400], from: POP, easing: SPRING },
  narrator: { at: [4400], from: RISE, sound: "narrator" },
  verdict: { at: [4800], from: RISE },

  plinth: { at: [100, 1300], from: { clipPath: "inset(100% 0 0)" } },
  step: { at: [400, 1000], from: RISE, sound: "owner" },
  winner: { at: [2000], from: POP, easing: SPRING, sound: "winner" },
  honour: { at: [3000, 4000], from: RISE },
  entry: { at: [0, 900], from: POP },
};
const DURATION = 550;

// Starts `elapsed` ms into the scene. A calm board shows the end at once, and plays one sound.
export function playBeats(elapsed, calm) {
  const entrances = Object.entries(BEATS).flatMap(([name, { at }]) => {
    const elements = [...document.querySelectorAll(`#stage [data-beat~="${name}"]`)];
    const turns = elements.map((element, index) => Number(element.dataset.turn ?? index));
    const order = [...new Set(turns)].sort((a, b) => a - b);
    const [first, last = first] = at;
    const gap = (last - first) / Math.max(1, order.length - 1);
    return elements.map((element, i) => ({ element, name, at: first + gap * order.indexOf(turns[i]) }));
  });
  // Of two entrances on one element, the earlier must be made later, so that it prevails.
  entrances.sort((a, b) => b.at - a.at);
  if (calm) return chime(entrances.map(({ name, at }) => at >= elapsed && BEATS[name].sound).find(Boolean));

  const heard = new Set();
  for (const { element, name, at } of entrances) {
    const { from, easing = "ease-out", sound } = BEATS[name];
    const timing = { id: name, delay: at - elapsed, duration: DURATION, easing, fill: "backwards" };
    element.animate({ ...from, offset: 0 }, timing);
    // A skipped scene leaves the page, and so falls silent.
    if (at >= elapsed && !heard.has(at) && sound) {
      heard.add(at);
      setTimeout(() => element.isConnected && chime(sound), at - elapsed);
    }
  }
}
