// A class list's table. The field of names is all that is posted, so each tick rewrites it.
// A person here is a name and a team, as in one line of the field.
(() => {
  const HEADING = "Name;Team";
  let written = []; // for each ticked row: the person as read, and as shown in the field
  const mends = new WeakMap(); // for a row: the person as read, and as the teacher then typed it

  const field = () => document.querySelector("[name=names]");
  const sheet = () => document.querySelector(".class-list .sheet:not([hidden])");
  const all = (selector) => [...sheet().querySelectorAll(selector)];
  const ticked = (kind) => all(`.${kind}:checked`).map((box) => box.closest("th, tr"));
  const quoted = (text) => (/[;"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const unquoted = (text) => (text[0] === '"' ? text.slice(1, -1).replaceAll('""', '"') : text);

  // The server's as_text writes the same format.
  function writeField(people) {
    const isPlain = people.every(({ name, team }) => !team && !/[\t;؛|,،:"]/.test(name));
    const lines = isPlain
      ? people.map(({ name }) => name)
      : [HEADING, ...people.map(({ name, team }) => `${quoted(name)};${quoted(team)}`)];
    field().value = lines.join("\n");
  }

  function readField() {
    const lines = field().value.split("\n").filter((line) => line.trim());
    const hasTeams = lines[0] === HEADING;
    return lines.slice(Number(hasTeams)).map((line) => {
      const cells = hasTeams && line.match(/^("(?:[^"]|"")*"|[^;]*);(.*)$/);
      const [name, team] = cells ? cells.slice(1).map(unquoted) : [line, ""];
      return { name, team };
    });
  }

  function readTable() {
    const isSurname = (column) => "surname" in column.dataset;
    const names = ticked("is-name").sort((a, b) => isSurname(a) - isSurname(b));
    const [teams] = ticked("is-team");
    const people = ticked("plays").map((row) => {
      const read = {
        name: names.map((column) => row.cells[column.cellIndex].dataset.name).join(" ").trim(),
        team: teams ? row.cells[teams.cellIndex].textContent : "",
      };
      const mend = mends.get(row);
      const mended = (part) => (mend?.read[part] === read[part] ? mend.typed : read)[part];
      return { row, read, shown: { name: mended("name"), team: mended("team") } };
    });
    return people.filter(({ read }) => read.name);
  }

  function isAlike(one, other) {
    return [...one].filter((letter, at) => letter === other[at]).length * 2 > one.length;
  }

  // A changed line mends its row, and a deleted one unticks it. Returns the lines that are new.
  function keepTyping() {
    const lines = readField();
    let unmatched = written;
    for (const fits of [(one, other) => one === other, isAlike]) {
      unmatched = unmatched.filter(({ row, read, shown }) => {
        const at = lines.findIndex((line) => fits(line.name, shown.name));
        if (at >= 0) mends.set(row, { read, typed: lines.splice(at, 1)[0] });
        return at < 0;
      });
    }
    for (const { row } of unmatched) row.querySelector(".plays").checked = false;
    return lines;
  }

  function markChoice() {
    const chosen = [...ticked("is-name"), ...ticked("is-team")].map((column) => column.cellIndex);
    for (const row of all("tbody tr")) {
      row.classList.toggle("left-out", !row.querySelector(".plays").checked);
      for (const cell of row.cells) {
        cell.classList.toggle("chosen", chosen.includes(cell.cellIndex));
      }
    }
    all(".everybody")[0].checked = ticked("plays").length === all(".plays").length;
  }

  document.addEventListener("listed", () => {
    if (!sheet()) return;
    written = readTable();
    markChoice();
  });

  document.addEventListener("change", ({ target: box }) => {
    if (!box.closest(".class-list")) return;
    const added = keepTyping();
    const tickOnlyThis = (other) => (other.checked = other === box);
    if (box.name === "sheet") {
      const sheets = document.querySelectorAll(".class-list .sheet");
      sheets.forEach((each, number) => (each.hidden = number !== Number(box.value)));
    } else if (box.matches(".everybody")) {
      for (const other of all(".plays")) other.checked = box.checked;
    } else if (box.checked && box.closest("th")) {
      // A column is one thing, and only one column holds the teams.
      box.closest("th").querySelectorAll("input").forEach(tickOnlyThis);
      if (box.matches(".is-team")) all(".is-team").forEach(tickOnlyThis);
    }
    written = readTable();
    writeField([...written.map(({ shown }) => shown), ...added]);
    markChoice();
    document.querySelector("#names > .errorlist")?.remove();
  });

  document.addEventListener("click", ({ target }) => {
    // A whole row is a larger target than its box.
    const row = !target.closest("label") && target.closest(".class-list tbody tr");
    if (row) row.querySelector(".plays").click();
  });
})();
