// The notebook saves itself. Until the server has a text, the browser keeps it, for the next visit if need be.

import { on } from "./forms.js";
import { Refusal, complain, post } from "./requests.js";

const { table } = document.body.dataset;
const notebook = document.getElementById("notebook");
const light = document.getElementById("notebook-state");
const KEPT = `paravent-notebook-${table}`;
const PAUSE = 500;
const RETRY = 3000;

let { version } = notebook.dataset;
let base = notebook.defaultValue; // The text that was edited, which lets the server tell a deleted line from a new one.
let isKept = true;
let saving = false;
let timer;

function typed() {
  isKept = keep(JSON.stringify({ text: notebook.value, version, base }));
  show("saving");
  saveIn(PAUSE);
}

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(save, delay);
}

async function save() {
  if (saving) return saveIn(PAUSE);
  const text = notebook.value;
  saving = true;
  try {
    accept(text, await post(`/api/v1/tables/${table}/notebook`, { text, version, base }));
  } catch (error) {
    if (light.dataset.state === "saved") return;
    show("unsaved");
    if (error instanceof Refusal) complain(error);
    else saveIn(RETRY);
  } finally {
    saving = false;
  }
}

function accept(sent, stored) {
  if (notebook.value !== sent) {
    // The next save merges what was typed meanwhile, as an edit of the text that was sent.
    [base, version] = [sent, stored.text === sent ? stored.version : ""];
    return typed();
  }
  if (stored.text !== sent) rewrite(stored.text);
  [base, version] = [notebook.value, stored.version];
  if (leftOver()?.text === sent) keep(null);
  show("saved");
}

/** Shows what another tab changed, and leaves the caret in its line. */
function rewrite(text) {
  const { value, selectionEnd: caret, scrollTop } = notebook;
  const start = value.slice(0, caret).lastIndexOf("\n") + 1;
  const [line] = value.slice(start).split("\n", 1);
  notebook.value = text;
  const found = text.startsWith(value.slice(0, caret)) ? start : `\n${text}\n`.indexOf(`\n${line}\n`);
  const place = text.endsWith(value.slice(start)) ? text.length - value.length + caret : found < 0 ? caret : found + caret - start;
  notebook.setSelectionRange(place, place);
  notebook.scrollTop = scrollTop;
}

function show(state) {
  if (light.dataset.state === state) return;
  light.dataset.state = state;
  light.textContent = light.dataset[state];
}

function keep(entry) {
  try {
    if (entry) localStorage.setItem(KEPT, entry);
    else localStorage.removeItem(KEPT);
    return true;
  } catch {
    return false;
  }
}

function leftOver() {
  try {
    return JSON.parse(localStorage.getItem(KEPT));
  } catch {
    return null;
  }
}

async function showFormatted(button, wanted) {
  const page = document.getElementById("formatted-notebook");
  if (wanted) page.innerHTML = (await post(`${location.pathname}/formatted`, { text: notebook.value })).html;
  button.setAttribute("aria-pressed", wanted);
  [page.hidden, notebook.hidden] = [!wanted, wanted];
}

on("click", "#read-notebook", (button) => showFormatted(button, !notebook.hidden).catch(complain));
on("input", "#notebook", typed);
notebook.addEventListener("blur", () => notebook.value === base || saveIn(0));
// Saving an unchanged text brings in what another tab wrote.
addEventListener("focus", () => saveIn(0));
addEventListener("beforeunload", (event) => {
  if (notebook.value !== base && (!isKept || light.dataset.state === "unsaved")) event.preventDefault();
});

const left = leftOver();
if (left) {
  ({ version, base = null, text: notebook.value } = left);
  typed();
} else if (notebook.value.startsWith("# ")) {
  // One that begins with a title, as an adventure's briefing does, was written to be read.
  document.getElementById("read-notebook").click();
}
