// A link to a round does not know which page of a long history holds it, so the server is asked.
(() => {
  function findRound() {
    const number = location.hash.match(/^#round-(\d+)$/)?.[1];
    const search = `?round=${number}`;
    if (number && !document.getElementById(`round-${number}`) && location.search !== search) {
      location.replace(search + location.hash);
    }
  }
  findRound();
  addEventListener("hashchange", findRound);
})();
