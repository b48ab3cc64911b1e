// The page where characters are made: a draft comes from a blank sheet, the stock or an import, and is then played.

import { draftOf, openDraft, settledCommand } from "./draft.js";
import { on } from "./forms.js";
import { morph } from "./morph.js";
import { send } from "./orders.js";
import { Refusal, complain, request } from "./requests.js";

const byId = (id) => document.getElementById(id);
const [found, problem, added] = ["found", "source-problem", "added"].map(byId);
const { first } = byId("editor").dataset;
const TYPING_PAUSE = 250;

let latest = null;
let typing = null;

function choose(button) {
  for (const other of found.querySelectorAll("[data-draft]")) other.setAttribute("aria-pressed", other === button);
  return openDraft(button ? JSON.parse(button.dataset.draft) : null, { folded: true });
}

const nextImported = () => found?.querySelector("[data-once]:enabled");

/** Fills the list of candidates. Replies to older requests are dropped. */
async function list(path, options) {
  const mine = (latest = request(`${location.pathname}/${path}`, options));
  const reply = await mine.catch((error) => error);
  if (mine !== latest) return;
  if (reply instanceof Error && !(reply instanceof Refusal)) return complain(reply);
  problem.textContent = reply.message ?? "";
  morph(found, reply.html ?? "");
  if (path.startsWith("import")) choose(nextImported());
}

function afterTyping(act) {
  clearTimeout(typing);
  typing = setTimeout(act, TYPING_PAUSE);
}

const search = () => list(`stock?search=${encodeURIComponent(byId("search").value)}`);

on("input", "#search", () => afterTyping(search));
on("input", "#paste", ({ value }) =>
  afterTyping(() => {
    if (value.trim()) return list("import", { method: "POST", body: value });
    latest = null;
    problem.textContent = found.textContent = "";
    choose(null);
  }),
);
on("change", "#upload", async (input) => {
  const [file] = input.files;
  byId("paste").value = "";
  await list(`import?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
  input.value = "";
});
on("click", "[data-draft]", async (button) => {
  await choose(button);
  byId("editor").scrollIntoView({ block: "nearest" });
});

on("submit", "#draft", async (form, event) => {
  event.preventDefault();
  const { overrule, stay } = event.submitter?.dataset ?? {};
  if (!(await send(async () => ({ ...(await settledCommand()), overrule: overrule !== undefined })))) return;
  found?.querySelector("[data-once][aria-pressed=true]")?.setAttribute("disabled", "");
  if (stay === undefined && !nextImported()) return location.assign(byId("back").href);
  added.textContent = `${added.dataset.label} ${draftOf().args.name}`;
  if (first) start();
  else choose(nextImported());
});

async function start() {
  await openDraft(JSON.parse(first));
  if (!draftOf().actor) document.querySelector("[name=name]").focus();
}

if (first) start();
else if (byId("search")) search();
