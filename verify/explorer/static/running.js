// Keeps the list of other pages' searches current, and cancels one without leaving the page and what is typed on it.
"use strict";

{
  const PAUSE_MILLISECONDS = 1000;

  const dropFinished = async () => {
    const list = document.getElementById("running");
    const keys = list && (await fetch("/running").then((response) => response.json(), () => null));
    if (!keys) return;
    for (const row of list.querySelectorAll("[data-search]")) if (!keys.includes(row.dataset.search)) row.remove();
    if (list.querySelector("[data-search]")) setTimeout(dropFinished, PAUSE_MILLISECONDS);
    else list.remove();
  };

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-search] button");
    if (!button) return;
    event.preventDefault();
    button.disabled = true;
    fetch(button.formAction, { method: "POST", redirect: "manual" }).catch(() => (button.disabled = false));
  });

  setTimeout(dropFinished, PAUSE_MILLISECONDS);
}
