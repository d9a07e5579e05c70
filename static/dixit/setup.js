// Set-up's offer to play without teams, when a list makes too few of them.
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".no-teams")) return;
  const size = document.querySelector("[name=team_size]");
  size.value = "1";
  size.dispatchEvent(new Event("input", { bubbles: true }));
});
