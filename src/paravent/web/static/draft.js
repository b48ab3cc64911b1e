// The character being made or edited: the values typed so far, and the editor that the server renders for them.

import { on, valueOf } from "./forms.js";
import { morph } from "./morph.js";
import { complain, post } from "./requests.js";

const editor = document.getElementById("editor");
const TYPING_PAUSE = 200;

let draft = null;
let isFolded = false;
let latest = Promise.resolve();
let typing = null;

export const draftOf = () => draft;

export function openDraft(command, { folded = false } = {}) {
  [draft, isFolded] = [command, folded];
  editor.replaceChildren();
  return refresh();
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
  const reply = draft ? post(`${location.pathname}/draft?folded=${isFolded}`, draft) : Promise.resolve({ html: "" });
  const mine = (latest = reply.then(
    ({ html }) => (mine === latest ? show(html) : latest),
    (error) => (orThrow ? Promise.reject(error) : complain(error)),
  ));
  return mine;
}

function show(html) {
  // What was typed since the request left is not in the reply, and another request is about to leave.
  if (typing !== null) return;
  morph(editor, html);
  editor.setAttribute("aria-busy", false);
}

on("input", "#draft [name]", (control) => {
  draft = { ...draft, args: { ...draft.args, [control.name]: valueOf(control) } };
  clearTimeout(typing);
  editor.setAttribute("aria-busy", true);
  if (control.matches("select, [type=radio], [type=checkbox]")) refresh();
  else typing = setTimeout(refresh, TYPING_PAUSE);
});

on("change", "#draft [data-row]", async (menu) => {
  const { row } = menu.dataset;
  const values = Object.entries(JSON.parse(menu.value)).map(([name, value]) => [`${row}_${name}`, value]);
  draft = { ...draft, args: { ...draft.args, ...Object.fromEntries(values) } };
  menu.value = "";
  await refresh();
  const name = editor.querySelector(`[name="${row}_name"]`);
  name?.closest("details").setAttribute("open", "");
  name?.closest("details").scrollIntoView({ block: "center" });
  name?.focus();
});
