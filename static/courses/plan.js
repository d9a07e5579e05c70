// htmx saves a plan at each pause. This covers leaving before the pause, and a lost request.
(() => {
  const form = document.getElementById("plan");
  const saving = document.getElementById("saving");
  let unsent = false;

  // The server keeps its own text for these fields, which another tab may have changed.
  const { untouched } = form.elements;
  if (untouched) {
    const isAsSent = (field) => field.options || field.value === field.defaultValue;
    const names = new Set([...form.elements].filter(isAsSent).map((field) => field.name));
    const list = () => (untouched.value = [...names].join(" "));
    form.addEventListener("input", ({ target }) => names.delete(target.name) && list());
    list();
  }

  form.addEventListener("input", ({ target }) => (unsent ||= target.name !== "lines"));
  form.addEventListener("htmx:beforeSend", () => (unsent = false));
  form.addEventListener("submit", () => (unsent = false));
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) return;
    unsent = true;
    saving.textContent = saving.dataset.unsaved;
  });

  addEventListener("pagehide", () => {
    const body = new URLSearchParams(new FormData(form));
    body.delete("lines");
    if (unsent) navigator.sendBeacon(form.action, body);
  });
})();
