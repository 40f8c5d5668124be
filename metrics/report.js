const form = document.getElementById("filters");
const rows = [...document.querySelectorAll("#failures tbody tr")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
  groups: JSON.parse(element.dataset.groups),
  attempts: [...element.querySelectorAll("[data-kind]")].map((cell) => cell.dataset),
}));

function applyFilters() {
  const { text, measure, kind, systems, ...groups } = Object.fromEntries(new FormData(form));
  const isWrong = (attempt) => attempt.wrong !== "" && attempt.wrong.includes(measure);
  let shown = 0;
  for (const row of rows) {
    const wrongIn = row.attempts.map((attempt, index) => (isWrong(attempt) ? index : "")).join("");
    const matches =
      row.text.includes(text.trim().toLowerCase()) &&
      row.attempts.some((attempt) => isWrong(attempt) && (!kind || attempt.kind === kind)) &&
      Object.entries(groups).every(([aspect, group]) => !group || row.groups[aspect] === group) &&
      (!systems || systems === wrongIn);
    row.element.hidden = !matches;
    shown += matches;
  }
  form.elements.shown.value = `${shown.toLocaleString("en")} of ${rows.length.toLocaleString("en")} questions`;
}

// The address holds the filters, so Back, a reload and a copied link all show the same rows.
function address() {
  return `#${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
}

function setFilters(filters) {
  for (const field of form.querySelectorAll("input, select")) {
    field.value = filters.get(field.name) ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
  applyFilters();
}

function openFailures(filters) {
  setFilters(new URLSearchParams(filters));
  if (address() !== (location.hash || "#")) history.pushState(null, "", address());
  form.parentElement.scrollIntoView();
}

for (const button of document.querySelectorAll(".bars button")) {
  button.addEventListener("click", () => {
    openFailures({ [button.name]: button.value });
    form.elements[button.name].focus({ preventScroll: true });
  });
}
for (const event of ["pageshow", "popstate"]) {
  addEventListener(event, () => setFilters(new URLSearchParams(location.hash.slice(1))));
}
// A copied link opens at its rows. Back and a reload keep their own place.
addEventListener("load", () => {
  const [visit] = performance.getEntriesByType("navigation");
  if (location.hash.includes("=") && visit.type === "navigate") form.parentElement.scrollIntoView();
});
form.elements.clear.addEventListener("click", () => openFailures({}));
form.addEventListener("input", (event) => {
  applyFilters();
  // A choice is one step back; a typed letter is not.
  history[event.target.matches("select") ? "pushState" : "replaceState"](null, "", address());
});
form.addEventListener("submit", (event) => event.preventDefault());
