// Opens and closes dialogs, which a strict Content-Security-Policy keeps out of the markup.
(() => {
  // Before iOS 15.4 a dialog is a plain element, which base.css lays over the page.
  const native = "showModal" in document.createElement("dialog");
  document.documentElement.classList.toggle("plain-dialogs", !native);

  function open(dialog) {
    if (dialog.hasAttribute("open")) return;
    if (native) return dialog.showModal();
    dialog.setAttribute("open", "");
    dialog.setAttribute("role", "dialog");
    dialog.querySelector("[autofocus], input:not([type=hidden]), button")?.focus();
  }

  function close(dialog) {
    if (native) dialog?.close();
    else dialog?.removeAttribute("open");
  }

  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-opens]");
    if (opener) open(document.getElementById(opener.dataset.opens));
    else if (target.closest("[data-closes]")) close(target.closest("dialog"));
  });

  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.target.id === "dialog-content") open(detail.target.closest("dialog"));
  });

  // A tap that reached the game has done the dialog's job.
  document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, requestConfig } }) => {
    if (!xhr.getResponseHeader("X-Revision") && !xhr.getResponseHeader("X-Stored")) return;
    const done = xhr.status === 200;
    // Not if the next name is being typed already.
    const asSent = ([name, value]) => requestConfig.formData.get(name) === value;
    if (done && elt.matches("[data-clears]") && [...new FormData(elt)].every(asSent)) elt.reset();
    if (done || !elt.matches("form")) close(elt.closest("dialog"));
  });

  // A refusal shows beside what was typed, even when that is in a dialog.
  document.addEventListener("live:updated", ({ detail }) => {
    const message = detail.changed.includes("notice") && document.querySelector("#notice > *");
    if (!message) return;
    const dialog = document.querySelector("#dialog[open] #dialog-content");
    dialog?.querySelector(".message.error")?.remove();
    dialog?.prepend(message);
    message.scrollIntoView({ block: "nearest" });
  });

  document.addEventListener("notice:show", () => {
    close(document.querySelector("dialog[open]:not(#dialog)")); // an enlarged card would hide it
  });
})();
