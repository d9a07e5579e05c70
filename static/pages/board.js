// The projected board: it fits itself to the screen, stages each scene, and keeps the display awake.
import { playBeats } from "./board-beats.js";
import { fit } from "./board-fit.js";
import { chime } from "./board-sound.js";
import { drawTrack } from "./board-track.js";

const POINTING = 3000; // ms for which the switches stay after the mouse has moved
const board = document.getElementById("board");
const page = () => document.getElementById("heading").dataset.page;
const stage = () => document.getElementById("stage");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const drawnFor = page();
let shown = { ...stage().dataset }; // a board that has just been opened replays nothing
let storyAt; // when the story that this board is telling began
let rowTops = new Map();

function arrange({ replay = false, moving = false } = {}) {
  fit();
  document.dispatchEvent(new Event("board:arranged"));
  const walked = drawTrack({ replay, moving: moving && !calm.matches });
  if (walked && moving) chime("walk");
  slideRows(moving && !calm.matches);
}

function update({ detail: { changed } }) {
  if (!changed.length) return;
  if (page() !== drawnFor) return location.reload();
  const before = shown;
  shown = { ...stage().dataset };
  const isNew = shown.scene !== before.scene;
  if (isNew) rowTops.clear();
  arrange({ replay: isNew && shown.view === "points", moving: true });
  if (isNew && !calm.matches) stage().animate({ opacity: [0, 1] }, 350);

  if (shown.story !== before.story) storyAt = shown.story;
  // A story keeps the server's time, as the phones do that wait for its end.
  if (storyAt && changed.includes("stage")) playBeats(-window.millisecondsUntil(storyAt), calm.matches);
  else if (isNew && shown.view !== "revealed") playBeats(0, calm.matches);
}

// A seat that changes place slides there, so that the eye can follow it.
function slideRows(animated) {
  const rows = [...document.querySelectorAll("#standings li")];
  const tops = new Map(rows.map((row) => [row.dataset.id, row.offsetTop]));
  for (const row of animated ? rows : []) {
    const by = rowTops.get(row.dataset.id) - row.offsetTop;
    if (by) row.animate({ translate: [`0 ${by}px`, "0 0"] }, { duration: 700, easing: "ease" });
  }
  rowTops = tops;
}

// Browsers offer the lock only on localhost and https, and take it back from a hidden page.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

const fullScreen = document.getElementById("full-screen");
fullScreen.hidden = !document.fullscreenEnabled || window.top !== window;
fullScreen.addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);

let resting;
addEventListener("pointermove", () => {
  board.classList.add("pointing");
  clearTimeout(resting);
  resting = setTimeout(() => board.classList.remove("pointing"), POINTING);
});

document.addEventListener("live:updated", update);
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("clock:changed", fit);
document.addEventListener("DOMContentLoaded", () => arrange());
addEventListener("resize", () => arrange());
keepAwake();
