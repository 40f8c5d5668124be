const form = document.getElementById("filters");
const rows = [...document.querySelectorAll("#failures tbody tr")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
  attempts: [...element.querySelectorAll("[data-kind]")].map((cell) => cell.dataset),
}));

function applyFilters() {
  const { text, measure, kind, systems } = Object.fromEntries(new FormData(form));
  const isWrong = (attempt) => attempt.wrong !== "" && attempt.wrong.includes(measure);
  let shown = 0;
  for (const row of rows) {
    const wrongIn = row.attempts.map((attempt, index) => (isWrong(attempt) ? index : "")).join("");
    const matches =
      row.text.includes(text.trim().toLowerCase()) &&
      row.attempts.some((attempt) => isWrong(attempt) && (!kind || attempt.kind === kind)) &&
      (!systems || systems === wrongIn);
    row.element.hidden = !matches;
    shown += matches;
  }
  form.elements.shown.value = `${shown.toLocaleString("en")} of ${rows.length.toLocaleString("en")} questions`;
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
applyFilters();
