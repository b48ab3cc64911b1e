// The map editor. While it is on, the map pane shows the board, and taps and drags on it are edits.

import { allowDragging } from "./dragging.js";
import { on } from "./forms.js";
import { mark } from "./marks.js";
import { morph, parse } from "./morph.js";
import { send } from "./orders.js";
import { open, select } from "./panel.js";
import { sendPicture } from "./pictures.js";
import { Refusal, complain, request } from "./requests.js";
import { addCorner, boxFrom, hasPicture, isTracing, setTracing, showOutline } from "./tracing.js";

const pane = document.getElementById("map");
const toggle = document.getElementById("edit-map");
const advice = document.getElementById("editor-advice");
const STREET = 20; // A drop this many pixels off a cell still lands in it.

let editing = false;
let plainMap = pane.innerHTML;
let board = { places: {}, grouped: [], links: [] };
let latest = null;
let pressed = false;

function setEditing(state) {
  editing = state;
  setTracing(false);
  toggle.setAttribute("aria-pressed", editing);
  document.body.toggleAttribute("data-editing", editing);
  pane.toggleAttribute("data-held", editing);
  history.replaceState(null, "", editing ? "#edit" : location.pathname);
  if (editing) fetchBoard();
  else show();
  select(null);
}

async function fetchBoard() {
  pane.setAttribute("aria-busy", true);
  const mine = (latest = request(`${location.pathname}/board`));
  const reply = await mine.catch((error) => void (error instanceof Refusal && complain(error)));
  if (mine !== latest) return;
  board = reply ?? board;
  latest = null;
  if (!pressed) show();
}

function show() {
  morph(pane, editing ? (board.html ?? plainMap) : plainMap);
  advice.textContent = editing ? (board.advice ?? "") : "";
  pane.setAttribute("aria-busy", latest !== null);
  mark();
}

// Taps

function thingAt(element) {
  const thing = editing && element.closest("[data-spot], [data-edit]");
  return thing ? { thing, kind: thing.dataset.edit ?? thing.dataset.spot, id: thing.dataset.id } : null;
}

function cellOf({ dataset }) {
  return { column: Number(dataset.column), row: Number(dataset.row) };
}

function openCommand() {
  return JSON.parse(document.querySelector(".offer")?.dataset.command ?? '{"args": {}}');
}

async function openForm(action, args, focus) {
  await open({ action, args });
  if (focus) document.querySelector(`.offer ${focus}`)?.focus();
}

function tap({ thing, kind, id }, byKeyboard) {
  const focus = byKeyboard && ":is(select, input:checked)";
  if (kind === "character") select(id);
  else if (kind === "vacancy") openForm("add_zone", cellOf(thing), "[name=name]");
  else if (kind === "handle") openForm("add_link", { zone: id }, focus);
  else openForm(`edit_${kind}`, { [kind]: id }, focus);
}

// These come before the panel's own listeners, for which a tap on the map aims an action.
for (const type of ["click", "keydown"]) {
  pane.addEventListener(type, (event) => {
    if (isTracing() && type === "click") {
      event.stopPropagation();
      return void placeOutline(addCorner(event));
    }
    const tapped = thingAt(event.target);
    const removes = ["Delete", "Backspace"].includes(event.key) && ["zone", "link", "prop"].includes(tapped?.kind);
    if (!tapped || !(removes || [undefined, "Enter", " "].includes(event.key))) return;
    event.stopPropagation();
    event.preventDefault();
    if (removes) openForm(`remove_${tapped.kind}`, { [tapped.kind]: tapped.id }, "#play");
    else tap(tapped, type === "keydown");
  }, true);
}

on("click", "[data-tool]", ({ dataset: { tool } }) => {
  const { zone, link, prop, outline } = openCommand().args;
  openForm(tool, { zone, link, prop, outline: outline || undefined }, tool.startsWith("add_") && "[name=name]");
});

// On a picture

/** It is for a zone that has none yet, if there is one, and else for a new zone. */
function placeOutline(outline) {
  if (outline) openForm(board.unplaced ? "outline_zone" : "add_zone", { outline }, "[name=name]");
}

on("click", "#draw-polygon", () => setTracing(!isTracing()));
on("keydown", "html", (_, { key }) => key === "Escape" && isTracing() && setTracing(false));

pane.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
pane.addEventListener("drop", async (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  const kept = await sendPicture("pictures", file, pane);
  if (!kept) return;
  if (!editing) setEditing(true);
  openForm("set_backdrop", { picture: kept.id });
});

// The cell of the zone being added stands out.
document.addEventListener("shown", () => {
  const { action, args } = openCommand();
  if (editing && !isTracing()) showOutline(args.outline ?? "");
  const chosen = action === "add_zone" && `vacancy-${args.column}-${args.row}`;
  for (const vacancy of pane.querySelectorAll(".vacancy")) vacancy.classList.toggle("chosen", vacancy.id === chosen);
});

// Drags

/** For each thing that can be dragged: the command of a drop on this cell, if it can land there. */
const DROPS = {
  zone: (id, cell) => cell.dataset.zone !== id && { action: "move_zone", args: { zone: id, ...cellOf(cell) } },
  handle: (id, { dataset: { zone } }) => zone && zone !== id && linking(id, zone),
  character: (id, { dataset: { zone } }, { shiftKey }) => {
    const group = shiftKey && board.grouped.includes(id) ? { whole_group: true } : {};
    return zone && zone !== board.places[id] && { action: "place", actor: id, args: { zone, ...group } };
  },
};

/** Open ground beside a locked door would undo the lock, so a drag between linked zones opens their link. */
function linking(zone, to) {
  const [link] = board.links.find(([, ends]) => ends.includes(zone) && ends.includes(to)) ?? [];
  return link ? { action: "edit_link", args: { link } } : { action: "add_link", args: { zone, to } };
}

allowDragging(pane, (element, press) => {
  const { thing, kind, id } = thingAt(element) ?? {};
  if (isTracing()) return null;
  if (editing && hasPicture() && [undefined, "zone"].includes(kind)) return boxFrom(press, placeOutline);
  if (!(kind in DROPS)) return null;
  let trail = null;
  let order = null;
  pressed = true;
  return {
    move(point, shift, event) {
      trail ??= kind === "handle" ? thread(thing) : ghost(thing);
      trail(point, shift);
      const cell = cellUnder(event);
      order = cell && DROPS[kind](id, cell, event);
      pane.querySelector(".landing.lit")?.classList.remove("lit");
      if (order) cell.classList.add("lit");
    },
    async drop() {
      if (order?.action === "edit_link") return open(order);
      const played = order && (await send(() => order, { repeatable: true }));
      if (played && kind === "handle") open({ action: "edit_link" });
    },
    end() {
      pressed = false;
      if (trail || pane.getAttribute("aria-busy") === "true") show();
    },
  };
});

function cellUnder({ clientX: x, clientY: y }) {
  const away = (cell) => {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom);
  };
  const [nearest] = [...pane.querySelectorAll(".landing")].sort((one, other) => away(one) - away(other));
  return nearest && away(nearest) <= STREET ? nearest : null;
}

function drawOnTop(markup) {
  return pane.querySelector("svg").appendChild(parse(`<svg>${markup}</svg>`).firstChild.firstChild);
}

function ghost(thing) {
  const group = drawOnTop('<g class="dragged" aria-hidden="true"/>');
  const copy = group.appendChild(thing.cloneNode(true));
  for (const name of ["id", "tabindex", "role"]) copy.removeAttribute(name);
  return (_, { x, y }) => group.setAttribute("transform", `translate(${x} ${y})`);
}

function thread(handle) {
  const path = drawOnTop('<path class="thread"/>');
  const { e: left, f: top } = handle.transform.baseVal[0].matrix;
  return ({ x, y }) => path.setAttribute("d", `M${left} ${top}L${x} ${y}`);
}

// On and off

document.addEventListener("frame", ({ detail: frame }) => {
  plainMap = frame.regions.map ?? plainMap;
  if (editing) fetchBoard();
});
toggle.addEventListener("click", () => setEditing(!editing));
if (location.hash === "#edit") setEditing(true);
