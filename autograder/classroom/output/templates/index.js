const table = document.getElementById("grades");
const body = table.tBodies[0];
const rows = [...body.rows];
const collator = new Intl.Collator(undefined, { numeric: true });

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const haystacks = rows.map((row) =>
  plain([row.dataset.also, ...[...row.cells].map((cell) => cell.textContent)].join(" ")),
);

document.getElementById("search").addEventListener("input", (event) => {
  const words = plain(event.target.value).split(/[\s,]+/);
  rows.forEach((row, n) => (row.hidden = !words.every((word) => haystacks[n].includes(word))));
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${rows.length}`;
});

function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const compare = heading.classList.contains("number") ? (a, b) => a - b : collator.compare;
  const keyed = rows.map((row) => [row.cells[heading.cellIndex].textContent.trim(), row]);
  // No score is not a low score, so empty cells come last in both directions.
  keyed.sort(([a], [b]) => !a - !b || direction * compare(a, b));
  body.replaceChildren(...keyed.map(([, row]) => row));
}

for (const heading of table.tHead.rows[0].cells) {
  heading.addEventListener("click", () => sortBy(heading));
}
