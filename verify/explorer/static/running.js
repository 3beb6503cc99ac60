// Keeps the list of other pages' searches current, and cancels one without leaving the page and what is typed on it.
"use strict";

{
  const PAUSE_MILLISECONDS = 1000;

  const dropFinished = async () => {
    const list = document.getElementById("running"); // an edit may bring one at any time
    if (list) {
      const rows = [...list.querySelectorAll("[data-search]")];
      const keys = await fetch("/running").then((response) => response.json(), () => null);
      if (!keys) return;
      for (const row of rows) if (!keys.includes(row.dataset.search)) row.remove();
      if (!list.querySelector("[data-search]")) list.remove();
    }
    setTimeout(dropFinished, PAUSE_MILLISECONDS);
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
