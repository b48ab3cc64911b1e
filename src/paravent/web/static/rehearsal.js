// The rehearsal page: starts the fights, follows them as they finish, and applies a balance.

import { follow, on, valuesOf } from "./forms.js";
import "./fresh.js";
import { morph } from "./morph.js";
import { Refusal, clearComplaint, complain, pause, post, request } from "./requests.js";

const POLL_DELAY = 250;
const FIGHTS_BEFORE_A_SAMPLE = 30;

const source = JSON.parse(document.body.dataset.source);
const element = (id) => document.getElementById(id);

/** One rehearsal at a time, with the button that starts or cancels it. */
class Run {
  id = null;
  running = false;
  #ticket = null;

  constructor(button, onFigures) {
    this.button = button;
    this.onFigures = onFigures;
  }

  /** Settles once it is over, or replaced by another. */
  async start(wanted) {
    this.forget();
    const ticket = (this.#ticket = {});
    this.#setRunning(true);
    try {
      const { id } = await post("/api/v1/rehearsals", { ...source, ...wanted });
      if (ticket !== this.#ticket) return stop(id);
      this.id = id;
      await this.#follow(id);
    } finally {
      if (ticket === this.#ticket) this.#setRunning(false);
    }
  }

  cancel() {
    if (this.id) stop(this.id);
    else this.forget();
  }

  forget() {
    if (this.id && this.running) stop(this.id);
    this.id = this.#ticket = null;
    this.#setRunning(false);
  }

  async #follow(id) {
    for (;;) {
      const figures = await request(`/rehearsals/${id}`);
      if (id !== this.id) return;
      for (const [name, html] of Object.entries(figures.regions)) morph(element(name), html);
      this.onFigures(figures);
      if (figures.problem) throw new Refusal(figures.problem);
      if (!figures.running) return;
      await pause(POLL_DELAY);
    }
  }

  #setRunning(running) {
    this.running = running;
    this.button.textContent = this.button.dataset[running ? "busy" : "idle"];
    this.button.form.dataset.running = running;
  }
}

function stop(id) {
  // `keepalive` lets it outlive the page. If it fails, the rehearsal ends by itself.
  fetch(`/api/v1/rehearsals/${id}`, { method: "DELETE", keepalive: true }).catch(() => {});
}

let sampled = null;
let lastSample = null;

const fights = new Run(element("again"), ({ running, done }) => {
  if (!done) return;
  element("main").classList.remove("outdated");
  const isBeingRead = element("log-pane").scrollTop > 0;
  if (sampled === fights.id ? !running && !isBeingRead : !running || done >= FIGHTS_BEFORE_A_SAMPLE) showSample();
  if (!running) element("announcement").textContent = element("verdict").textContent;
});

const search = new Run(element("search"), ({ running }) => {
  const suggestion = element("suggestion");
  if (running || !suggestion) return;
  element("announcement").textContent = suggestion.textContent;
  if (element("balance").matches(":focus-within")) suggestion.parentElement.scrollIntoView({ block: "nearest" });
});

const weighing = new Run(element("weigh-foes"), () => {});

function chosenTactics() {
  const { tactics, foe_tactics } = valuesOf(element("settings"));
  return { tactics, foe_tactics };
}

function rehearse() {
  element("main").classList.add("outdated");
  element("main").classList.remove("impossible");
  element("problem").hidden = true;
  clearComplaint();
  fights.start({ ...chosenTactics(), within: Number(valuesOf(element("settings")).within) }).catch((error) => {
    if (!(error instanceof Refusal)) return complain(error);
    element("main").classList.add("impossible");
    Object.assign(element("problem"), { hidden: false, textContent: error.message });
  });
}

function showSample() {
  const ticket = (lastSample = {});
  sampled = fights.id;
  const kind = document.querySelector("[name=kind]:checked").value;
  request(`/rehearsals/${sampled}/${kind}`, { signal: null }).then(({ html }) => {
    if (ticket !== lastSample) return;
    morph(element("log"), html);
    element("log-pane").scrollTop = 0;
  }, complain);
}

function dropWeights() {
  weighing.forget();
  element("weights").replaceChildren();
}

function dropCurve() {
  search.forget();
  element("curve").replaceChildren();
  element("applied").replaceChildren();
}

on("submit", "#settings", (_, event) => {
  event.preventDefault();
  if (fights.running) fights.cancel();
  else rehearse();
});

on("change", "#settings input", (input) => {
  if (input.name !== "within") [dropCurve, dropWeights].forEach((drop) => drop());
  rehearse();
});

on("change", "[name=kind]", () => {
  if (fights.id && !element("main").classList.contains("outdated")) showSample();
});

on("submit", "#balance", (form, event) => {
  event.preventDefault();
  if (search.running) return search.cancel();
  dropCurve();
  clearComplaint();
  const { balance, chance } = valuesOf(form);
  search.start({ balance, chance: Number(chance), ...chosenTactics() }).catch(complain);
});

on("change", "#balance", dropCurve);

on("submit", "#weigh", (_, event) => {
  event.preventDefault();
  if (weighing.running) return dropWeights();
  weighing.start({ ...chosenTactics(), weigh_foes: true }).catch(complain);
});

on("click", "#apply, [data-tweak]", async (button) => {
  button.disabled = true;
  try {
    const { tweak } = button.dataset;
    const reply = await post(`/rehearsals/${search.id}/apply${tweak ? `?stat=${tweak}` : ""}`);
    if (reply.go) return follow(reply);
    dropCurve();
    dropWeights();
    element("group").innerHTML = reply.groups;
    element("weigh").hidden = reply.lone_foe;
    element("applied").textContent = reply.said;
    element("search").focus();
    rehearse();
  } catch (error) {
    button.disabled = false;
    complain(error);
  }
});

addEventListener("pagehide", () => [fights, search, weighing].forEach((run) => run.forget()));
addEventListener("pageshow", ({ persisted }) => persisted || rehearse());
