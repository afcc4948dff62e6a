const table = document.getElementById("grades");
const headings = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const search = document.getElementById("search");
const collator = new Intl.Collator(undefined, { numeric: true });

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const haystacks = rows.map((row) =>
  plain([row.dataset.also, ...[...row.cells].map((cell) => cell.textContent)].join(" ")),
);

// The view is kept in the browser's history, so that Back from a report restores it.
const view = { search: "", column: null, direction: 1, ...history.state };

function filter() {
  const words = plain(view.search).split(/[\s,]+/);
  rows.forEach((row, n) => (row.hidden = !words.every((word) => haystacks[n].includes(word))));
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${rows.length}`;
}

function sort() {
  const heading = headings[view.column];
  if (!heading) return;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", view.direction > 0 ? "ascending" : "descending");
  const compare = heading.classList.contains("number") ? (a, b) => a - b : collator.compare;
  const keyed = rows.map((row) => [row.cells[view.column].textContent.trim(), row]);
  // No score is not a low score, so empty cells come last in both directions.
  keyed.sort(([a], [b]) => !a - !b || view.direction * compare(a, b));
  table.tBodies[0].replaceChildren(...keyed.map(([, row]) => row));
}

function change(part, apply) {
  history.replaceState(Object.assign(view, part), "");
  apply();
}

search.addEventListener("input", () => change({ search: search.value }, filter));
headings.forEach((heading, column) =>
  heading.addEventListener("click", () =>
    change({ column, direction: column === view.column ? -view.direction : 1 }, sort),
  ),
);

search.value = view.search;
filter();
sort();
