// Sends a chosen file to the server, which reads it and answers with the address that holds its matrix.
"use strict";

document.addEventListener("change", async ({ target }) => {
  const file = target.dataset.into && target.files[0];
  if (!file) return;
  const query = new URLSearchParams(new FormData(target.form));
  query.set("into", target.dataset.into);
  query.set("name", file.name);
  const body = file.slice(0, Number(target.dataset.mostBytes) + 1); // enough for the server to refuse it
  const answer = await fetch(`/workbench/load?${query}`, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ problem: `${file.name} could not be sent to the explorer.` }));
  if (answer.address) return location.assign(answer.address);
  document.getElementById(`load-problem-${target.dataset.into}`).textContent = answer.problem;
  target.value = "";
});
