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
let saved = notebook.defaultValue;
let isKept = true;
let saving = false;
let timer;

function typed() {
  isKept = keep(JSON.stringify({ text: notebook.value, version }));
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
    accept(text, await post(`/api/v1/tables/${table}/notebook`, { text, version }));
  } catch (error) {
    show("unsaved");
    if (error instanceof Refusal) complain(error);
    else saveIn(RETRY);
  } finally {
    saving = false;
  }
}

function accept(sent, stored) {
  // Lines written in another tab come back after ours.
  const { selectionStart, selectionEnd, value } = notebook;
  if (stored.text !== sent) {
    notebook.value = value + stored.text.slice(sent.length);
    notebook.setSelectionRange(selectionStart, selectionEnd);
  }
  ({ version, text: saved } = stored);
  if (notebook.value !== saved) return typed();
  keep(null);
  show("saved");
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

on("input", "#notebook", typed);
notebook.addEventListener("blur", () => notebook.value === saved || saveIn(0));
addEventListener("beforeunload", (event) => {
  if (notebook.value !== saved && (!isKept || light.dataset.state === "unsaved")) event.preventDefault();
});

const left = leftOver();
if (left) {
  ({ version, text: notebook.value } = left);
  typed();
}
