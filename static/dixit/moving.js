// In a class at several tables, a phone goes to the page of the table at which it has its seat.
(() => {
  let leaving;

  function follow() {
    const link = document.querySelector("#moving a");
    if (link && link.href !== leaving) location.replace((leaving = link.href));
  }

  document.addEventListener("live:updated", follow);
  follow();
})();
