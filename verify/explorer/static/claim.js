// A verdict belongs to the form as the server drew it, so the form must not differ from that unmarked.
"use strict";

{
  const form = document.querySelector("form.again");
  const fields = form ? [...form.querySelectorAll("input")] : [];
  const isEdited = (field) =>
    field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  const mark = () => (document.getElementById("unsearched").hidden = !fields.some(isEdited));

  form?.addEventListener("input", mark);
  // Back may bring the page as it was left: with the form that led to the next one.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (!form) return;
    if (persisted) form.reset();
    mark();
  });
}
