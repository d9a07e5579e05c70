// Sends a pasted chat without showing it, since the class may see this screen. The form keeps it,
// out of sight, to send again with the answer to each question.
const region = () => document.getElementById("chat");

function send({ text = "", file }) {
  const form = region().querySelector("form");
  if (!form) return;
  const files = new DataTransfer();
  if (file) files.items.add(file);
  form.elements.file.files = files.files;
  form.elements.chat.value = text;
  region().hidden = false;
  window.htmx.trigger(form, "submit");
}

// Zoom goes on writing to its file, and a browser sends none that has changed since it was chosen.
async function sendCopyOf(file) {
  send({ file: new File([await file.arrayBuffer()], "chat.txt") });
}

function take(event, data) {
  const text = data.getData("text/plain");
  event.preventDefault();
  if (data.files.length && !text) sendCopyOf(data.files[0]);
  else send({ text });
  event.target.blur?.(); // so that the keys work again
}

document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const { tooSoon } = region().dataset;
  const hasLines = clipboardData.getData("text/plain").trim().includes("\n");
  if (tooSoon && hasLines && target.closest(".clue-form")) {
    event.preventDefault(); // the clue's field would show the Narrator's number
    document.dispatchEvent(new CustomEvent("notice:show", { detail: tooSoon }));
  }
  const inAnotherField = target.closest("input:not(#chat-field), textarea, dialog");
  if (!inAnotherField && region().querySelector("form")) take(event, clipboardData);
});
document.addEventListener("dragover", (event) => event.target.closest("#chat") && event.preventDefault());
document.addEventListener("drop", (event) => event.target.closest("#chat") && take(event, event.dataTransfer));
document.addEventListener("htmx:afterSwap", ({ detail: { target } }) => {
  if (target.id === "chat-outcome") target.scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  const { target: field, key } = event;
  if (field.id !== "chat-field" || key !== "Enter") return;
  event.preventDefault();
  send({ text: field.value });
  field.value = "";
});

document.addEventListener("change", async ({ target }) => {
  if (target.id !== "chat-chooser" || !target.files.length) return;
  await sendCopyOf(target.files[0]);
  target.value = "";
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#chat-choose")) document.getElementById("chat-chooser").click();
  // What a paste said is no longer true once a step has been taken back.
  if (target.closest("#undo")) document.getElementById("chat-outcome")?.replaceChildren();
  if (!target.closest("#show-chat")) return;
  region().hidden = false;
  document.getElementById("chat-field").focus();
});
