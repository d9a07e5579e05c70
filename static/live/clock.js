// Keeps the server's time, so that every screen counts down alike whatever its own clock says.
//
// An element shows only until its `data-until`, or from its `data-from`. A timer counts to `data-ends`.
(() => {
  const ahead = Date.parse(document.currentScript.dataset.now) - Date.now();
  const all = (selector) => document.querySelectorAll(selector);
  const until = (time) => Date.parse(time) - Date.now() - ahead;

  function setHidden(element, hidden) {
    if (element.hidden === hidden) return;
    element.hidden = hidden;
    document.dispatchEvent(new Event("clock:changed"));
  }

  function count(timer) {
    const left = Math.min(timer.dataset.seconds, Math.max(0, until(timer.dataset.ends) / 1000));
    const whole = Math.ceil(left);
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    if (timer.textContent === text) return;
    timer.textContent = text;
    timer.style.setProperty("--left", left / timer.dataset.seconds);
    timer.classList.toggle("over", !left);
  }

  function tick() {
    for (const each of all("[data-until]")) setHidden(each, until(each.dataset.until) <= 0);
    for (const each of all("[data-from]")) setHidden(each, until(each.dataset.from) > 0);
    all(".timer").forEach(count);
  }

  window.millisecondsUntil = until;
  document.addEventListener("DOMContentLoaded", tick);
  document.addEventListener("live:updated", tick);
  setInterval(tick, 200);
})();
