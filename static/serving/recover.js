// The server stops to replace its database, so this page sends its form and waits in place.
const choices = document.getElementById("recover");
const pause = () => new Promise((resolve) => setTimeout(resolve, 500));

async function waitForServer() {
  do await pause();
  while (!(await fetch("/healthz").then(({ ok }) => ok, () => false)));
  location.reload();
}

choices.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target));
  choices.hidden = true;
  document.getElementById("working").hidden = false;
  const answer = await fetch(location.href, { method: "POST", body }).catch(() => null);
  if (answer?.ok) await waitForServer();
  else location.reload();
});

if (choices.hidden) waitForServer();
