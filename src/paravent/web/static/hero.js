// A player's own character, one step at a time. The draft is the server's, so any reload finds it again.

import { forgetDraft, openDraft, settledCommand } from "./draft.js";
import { follow, on } from "./forms.js";
import "./pictures.js";
import { clearComplaint, complain, post, request } from "./requests.js";

const [editor, start] = ["editor", "start"].map((id) => document.getElementById(id));
const first = JSON.parse(editor.dataset.first);
const of = `?of=${encodeURIComponent(first.actor ?? "")}`;
const open = () => openDraft(first, { name: `hero-${first.actor ?? ""}`, folded: true, stored: true });
const pages = () => [...editor.querySelectorAll("[data-page]")];

let step = location.hash.slice(1) || (editor.hidden ? "start" : "sheet");
// Starting from something else asks first, unless all that would be lost is another ready character.
let holdsWork = !editor.hidden;

function showStep() {
  if (start) start.hidden = step !== "start";
  editor.hidden = Boolean(start) && step === "start";
  if (!editor.hidden && pages().length && !pages().some((page) => page.dataset.page === step)) step = "sheet";
  document.body.dataset.step = step;
  for (const page of pages()) page.hidden = page.dataset.page !== step;
  for (const tab of editor.querySelectorAll(".steps button")) tab.setAttribute("aria-current", tab.dataset.step === step);
}

function goTo(wanted) {
  step = wanted;
  history.replaceState(null, "", `#${step}`);
  showStep();
  document.getElementById("entries")?.scrollTo(0, 0);
}

async function replaceDraft(send) {
  if (holdsWork && !confirm(start.dataset.confirm)) return;
  try {
    await settledCommand();
    await send();
  } catch (error) {
    return complain(error);
  }
  clearComplaint();
  forgetDraft();
  holdsWork = false;
  await open();
  goTo("sheet");
}

function bring(body, name = "") {
  const url = `hero/bring?name=${encodeURIComponent(name)}`;
  return replaceDraft(() => request(url, { method: "POST", body, signal: null }));
}

function set(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

on("click", "button[data-step]", (button) => goTo(button.dataset.step));
on("click", "#next", () => goTo(pages().find((page) => !page.hidden).nextElementSibling.dataset.page));
on("click", "[data-archetype]", ({ dataset }) => replaceDraft(() => post("hero/start", { archetype: dataset.archetype || null })));
on("click", "#read-pasted", () => bring(document.getElementById("paste").value));

on("change", "#upload", async (input) => {
  const [file] = input.files;
  // One byte past the limit is enough to be told what it is.
  if (file) await bring(file.slice(0, Number(input.dataset.largest) + 1), file.name);
  input.value = "";
});

on("click", "[data-steps]", (button) => {
  const control = button.parentElement.querySelector("[name]");
  const by = Number(button.dataset.steps);
  const next = control.options
    ? control.options[control.selectedIndex + by]?.value
    : Math.min(Math.max(Number(control.value) + by, control.min), control.max);
  if (next !== undefined) set(control, next);
});

on("input", "#draft [name]", () => (holdsWork = true));

on("input", "[data-swapped] select", (changed) => {
  const all = [...editor.querySelectorAll("[data-swapped] select")];
  const twin = all.find((other) => other !== changed && other.value === changed.value);
  const spare = [...changed.options].find(({ value }) => all.every((other) => other.value !== value));
  if (twin && spare) set(twin, spare.value);
});

on("submit", "#draft", async (form, event) => {
  event.preventDefault();
  try {
    await settledCommand();
    follow(await post(`hero/finish${of}`));
  } catch (error) {
    complain(error);
    goTo("sheet");
  }
});

on("click", "#give-up", async (button) => {
  if (!confirm(button.dataset.confirm)) return;
  forgetDraft();
  post(`hero/give-up${of}`).then(() => location.assign(first.actor ? "play" : "hero"), complain);
});

// What was typed while the phone was cut off leaves as soon as it is back.
const catchUp = () => document.hidden || settledCommand().then(clearComplaint, () => {});
addEventListener("online", catchUp);
document.addEventListener("visibilitychange", catchUp);

editor.addEventListener("drafted", showStep);
showStep();
open();
