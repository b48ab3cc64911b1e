// Forms and buttons that post themselves as JSON: `data-post` gives the address.

import { complain, post } from "./requests.js";

export function valueOf(control) {
  if ("several" in control.dataset) {
    const boxes = control.form.querySelectorAll(`[name="${CSS.escape(control.name)}"]:checked`);
    return [...boxes].map((box) => box.value);
  }
  return control.type === "checkbox" ? control.checked : control.value;
}

export function valuesOf(form) {
  const controls = [...form.elements].filter((control) => control.name && (control.type !== "radio" || control.checked));
  return Object.fromEntries(controls.map((control) => [control.name, valueOf(control)]));
}

export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
  // A browser may show the page before its scripts arrive. What was typed or picked meanwhile still counts.
  for (const control of document.querySelectorAll(selector)) {
    if (wasMissed(type, control)) queueMicrotask(() => handle(control));
  }
}

function wasMissed(type, control) {
  if (control.type === "file") return type === "change" && control.files.length > 0;
  const isTyped = control.matches("textarea, input:not([type=checkbox], [type=radio])");
  return type === "input" && isTyped && control.value !== control.defaultValue;
}

export function follow(reply) {
  if (reply.go) location.assign(reply.go);
}

function send(element, values) {
  post(element.dataset.post, values).then(follow, complain);
}

on("submit", "form[data-post]", (form, event) => {
  event.preventDefault();
  send(form, valuesOf(form));
});
on("change", "form[data-at-once]", (form) => send(form, valuesOf(form)));
on("click", "button[data-post]", (button) => send(button, {}));

// A browser cannot point at a bad value inside a closed fold.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
