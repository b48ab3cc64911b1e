// The character being made or edited: the values typed so far, and the editor that the server renders for them.

import "./families.js";
import { on, valueOf } from "./forms.js";
import { morph } from "./morph.js";
import { complain, post } from "./requests.js";
import { sift } from "./sifting.js";
import { keep, recall } from "./unsaved.js";

const editor = document.getElementById("editor");
const resumed = document.getElementById("resumed");
const TYPING_PAUSE = 200;

let source = { command: null };
let typed = {};
let latest = Promise.resolve();
let typing = null;
let inTurn = Promise.resolve();

export const draftOf = () => source.command && { ...source.command, args: { ...source.command.args, ...typed } };

/** Opens a command, with what was last typed over the draft of that name. The server keeps one that is `stored`. */
export function openDraft(command, { name, folded = false, stored = false } = {}) {
  source = { command, name, folded, stored };
  const left = command && recall(name);
  typed = left ?? {};
  if (resumed) resumed.hidden = !left;
  editor.replaceChildren();
  return refresh();
}

/** Once it is played, or given up. */
export function forgetDraft() {
  keep(source.name, null);
}

function write(values) {
  typed = { ...typed, ...values };
  keep(source.name, typed);
}

/** The command to play, once the editor has caught up with what was typed. */
export async function settledCommand() {
  await (typing === null ? latest : refresh());
  if (editor.getAttribute("aria-busy") === "true") await refresh({ orThrow: true });
  return JSON.parse(editor.querySelector("form").dataset.command);
}

function refresh({ orThrow = false } = {}) {
  clearTimeout(typing);
  typing = null;
  editor.setAttribute("aria-busy", true);
  const draft = draftOf();
  const reply = !draft ? Promise.resolve({ html: "" }) : source.stored ? storeInTurn() : postDraft();
  const mine = (latest = reply.then(
    ({ html }) => (mine === latest ? show(html) : latest),
    (error) => (orThrow ? Promise.reject(error) : complain(error)),
  ));
  return mine;
}

const postDraft = () => post(`${location.pathname}/draft?folded=${source.folded}`, draftOf());

/** Only what the server has not acknowledged is sent, and one request at a time, so that none overtakes another. */
function storeInTurn() {
  async function store() {
    const sent = typed;
    const reply = await postDraft();
    const left = Object.entries(typed).filter(([name, value]) => sent[name] !== value);
    typed = Object.fromEntries(left);
    keep(source.name, left.length ? typed : null);
    return reply;
  }
  return (inTurn = inTurn.then(store, store));
}

function show(html) {
  // What was typed since the request left is not in the reply, and another request is about to leave.
  if (typing !== null) return;
  morph(editor, html);
  editor.querySelectorAll("[data-sifts]").forEach(sift);
  editor.setAttribute("aria-busy", false);
  editor.dispatchEvent(new Event("drafted"));
}

on("input", "#draft [name]", (control) => {
  write({ [control.name]: valueOf(control) });
  clearTimeout(typing);
  editor.setAttribute("aria-busy", true);
  if (control.matches("select, [type=radio], [type=checkbox]")) refresh();
  else typing = setTimeout(refresh, TYPING_PAUSE);
});

// A browser would submit the form, and bring in a character whose sheet is not filled in yet.
on("keydown", "#draft input", (control, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const stops = [...control.form.querySelectorAll("input:not([type=radio]:not(:checked)), select, textarea, summary, button")];
  const isInSight = (stop) => stop.matches("summary") || !stop.closest("details:not([open])");
  stops.slice(stops.indexOf(control) + 1).find(isInSight)?.focus();
});

on("click", "#start-again", () => {
  forgetDraft();
  openDraft(source.command, source);
});

on("change", "#draft [data-row]", async (menu) => {
  const { row } = menu.dataset;
  const values = Object.entries(JSON.parse(menu.value)).map(([name, value]) => [`${row}_${name}`, value]);
  write(Object.fromEntries(values));
  menu.value = "";
  await refresh();
  const name = editor.querySelector(`[name="${row}_name"]`);
  // A player who picks a ready weapon has nothing more to type.
  if (source.stored && name?.value) return;
  name?.closest("details").setAttribute("open", "");
  name?.closest("details").scrollIntoView({ block: "center" });
  name?.focus();
});
