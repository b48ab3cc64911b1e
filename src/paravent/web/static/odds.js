// Fills each slot for odds, once the screen has shown everything else. A slot keeps its old bar until the
// new one comes, so nothing flickers.

import { morph } from "./morph.js";
import { post } from "./requests.js";

const latest = new WeakMap();

function fillAll() {
  if (document.body.getAttribute("data-show-odds") === "false") return;
  const off = document.getElementById("odds-off");
  for (const slot of document.querySelectorAll("[data-odds]")) {
    if (off || slot.closest("details:not([open])")) show(slot, "");
    else fill(slot);
  }
}

async function fill(slot) {
  const wanted = { kind: slot.dataset.odds, of: JSON.parse(slot.dataset.of) };
  // No bar is better than a stale one, and a lost connection is already reported.
  const mine = post(`${location.pathname}/odds`, wanted).catch(() => ({ html: "" }));
  latest.set(slot, mine);
  slot.setAttribute("aria-busy", true);
  const { html } = await mine;
  if (latest.get(slot) === mine) show(slot, html);
}

function show(slot, html) {
  latest.delete(slot);
  const log = slot.closest("#log-pane");
  const wasAtTheEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  morph(slot, html);
  slot.setAttribute("aria-busy", false);
  if (wasAtTheEnd) log.scrollTop = log.scrollHeight;
}

// Every push ends with the panel being shown again.
document.addEventListener("shown", fillAll);
document.addEventListener("switched", fillAll);
// A fold asks for its odds only when it is opened, and then shows them: the footer would hide them.
document.addEventListener("toggle", async ({ target }) => {
  if (target.id !== "fold-odds" || !target.open) return;
  await fill(target.querySelector("[data-odds]"));
  target.scrollIntoView({ block: "center" });
}, true);
