// Sends a chosen file to the server, which reads it and answers with the address that holds its matrix.
"use strict";

async function loadFile(input, file, options) {
  const query = new URLSearchParams(new FormData(input.form));
  query.set("into", input.dataset.into);
  query.set("name", file.name);
  for (const option of options) query.append("option", option);
  const body = file.slice(0, Number(input.dataset.mostBytes) + 1); // enough for the server to refuse it
  const answer = await fetch(`/workbench/load?${query}`, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ problem: `${file.name} could not be sent to the explorer.`, offers: [] }));
  if (answer.address) return location.assign(answer.address);
  const buttons = answer.offers.flatMap((option) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: option });
    button.addEventListener("click", () => loadFile(input, file, [...options, option]));
    return [" ", button];
  });
  document.getElementById(`load-problem-${input.dataset.into}`).replaceChildren(answer.problem, ...buttons);
  input.value = "";
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.into && target.files[0]) loadFile(target, target.files[0], []);
});
