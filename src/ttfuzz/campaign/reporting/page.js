const table = document.querySelector("#findings-table");
const bodies = table ? [...table.tBodies] : [];
const controls = [...document.querySelectorAll("#filters input, #filters select")];
const [words, kind, state, grouped] = controls;

function filter() {
  const wanted = words.value.toLowerCase().split(" ").filter(Boolean);
  const groups = new Set();
  let shown = 0;
  for (const body of bodies) {
    const text = body.rows[0].textContent.toLowerCase();
    const { dataset } = body;
    const matches = wanted.every((word) => text.includes(word)) &&
      [dataset.kind, ""].includes(kind.value) && [dataset.state, ""].includes(state.value);
    body.hidden = !matches || (grouped.checked && groups.has(dataset.group) && location.hash !== `#${body.id}`);
    if (matches) groups.add(dataset.group);
    shown += !body.hidden;
  }
  document.querySelector("#shown").textContent = `${shown} of ${bodies.length} shown`;
}

function sortBy(header) {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  const key = (body) => body.rows[0].cells[header.cellIndex].dataset.key ?? body.rows[0].cells[header.cellIndex].textContent;
  for (const each of header.parentElement.cells) each.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  table.append(...[...bodies].sort((a, b) => sign * key(a).localeCompare(key(b), "en", { numeric: true })));
}

function follow() {
  const body = bodies.find((each) => location.hash === `#${each.id}`);
  filter();
  if (body) {
    body.querySelector("details").open = true;
    body.scrollIntoView();
  }
}

if (table) {
  document.querySelector("#filters").hidden = false;
  for (const control of controls) control.addEventListener("input", filter);
  for (const header of table.tHead.rows[0].cells) header.addEventListener("click", () => sortBy(header));
  addEventListener("hashchange", follow);
  follow();
}
