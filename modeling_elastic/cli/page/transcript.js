// Gradio runs this once for each transcript, and gives it `element`, `trigger` and `watch`.
async function copy(button) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(button.dataset.copy);
  } else {  // Browsers offer the clipboard only on localhost and over HTTPS.
    const field = Object.assign(document.createElement("textarea"), { value: button.dataset.copy });
    button.after(field);
    field.select();
    document.execCommand("copy");
    field.remove();
    button.focus();
  }
  button.textContent = "Copied";
  setTimeout(() => { button.textContent = "Copy"; }, 1500);
}

element.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if ("copy" in button.dataset) copy(button);
  if ("ask" in button.dataset) trigger("ask", { question: button.dataset.ask });
  if ("pick" in button.dataset) trigger("pick", { program: button.dataset.pick });
  if ("keep" in button.dataset) trigger("keep", { index: button.dataset.keep });
  if ("forget" in button.dataset) trigger("forget");
});

element.addEventListener("submit", (event) => {
  event.preventDefault();
  trigger("rerun", { program: event.target.elements.program.value });
});

// The second click of a double click would ask again, or land on whatever has taken the button's place.
element.closest("[role=tabpanel]").addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

let turnsSeen = 0;
watch("value", () => {
  const turns = element.querySelectorAll(".turn");
  element.querySelector(".editing[open] input")?.focus();
  const news = element.querySelector(".hint") ?? (turns.length > turnsSeen ? turns[turns.length - 1] : null);
  turnsSeen = turns.length;
  if (!news) return;
  // What follows the answer comes into view too, as far as there is room.
  for (const part of [element.querySelector(".end"), news]) part.scrollIntoView({ block: "nearest" });
  if (news.getBoundingClientRect().top < 0) news.scrollIntoView();
  for (const sheet of news.querySelectorAll(".sheet")) {
    const cell = sheet.querySelector("td.used");
    sheet.scrollLeft += Math.max(0, cell.getBoundingClientRect().right - sheet.getBoundingClientRect().right);
  }
});
