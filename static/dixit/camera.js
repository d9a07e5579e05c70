// The console's "Photograph the table" opens the camera, for the round that the button names.

const form = document.getElementById("camera");

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-photo-of]");
  if (!button) return;
  form.action = button.dataset.photoOf;
  form.querySelector("[type=file]").click();
  // That page has the server get the decks ready, while the camera is being aimed.
  if (button.dataset.review) fetch(button.dataset.review, { method: "HEAD" }).catch(() => {});
});
