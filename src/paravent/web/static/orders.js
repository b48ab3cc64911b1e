// Sends commands. Each has an id, so that trying again after a failure never rolls twice.

import { Refusal, clearComplaint, complain, pause, post } from "./requests.js";

const { table, screen } = document.body.dataset;
const main = document.getElementById("main");
const RETRY_DELAYS = [300, 1000, 2500];
const DOUBLE_TAP = 300;

let busy = false;

/** Whether the order was played. `build` gives it, perhaps after waiting for the form to catch up. */
export async function send(build, { repeatable = false } = {}) {
  if (busy) return false;
  setBusy(true);
  // The buttons rest for the time of a double tap, whose second half would land on the next thing to do.
  const rest = pause(repeatable ? 0 : DOUBLE_TAP);
  try {
    const order = await build();
    if (order) await deliver({ id: newId(), ...order });
    clearComplaint();
    return Boolean(order);
  } catch (error) {
    complain(error);
    return false;
  } finally {
    rest.then(() => setBusy(false));
  }
}

export function typedFaces(form) {
  const typed = form.querySelector("[data-faces]")?.value ?? "";
  return (typed.match(/\d+/g) ?? []).map(Number);
}

async function deliver(order) {
  const headers = { "x-paravent-screen": screen, prefer: "return=minimal" };
  for (const delay of [...RETRY_DELAYS, null]) {
    try {
      return await post(`/api/v1/tables/${table}/commands`, order, headers);
    } catch (error) {
      if (error instanceof Refusal || delay === null) throw error;
      await pause(delay);
    }
  }
}

function setBusy(state) {
  busy = state;
  for (const area of [main, document.getElementById("history")]) area?.setAttribute("aria-disabled", state);
}

// `crypto.randomUUID` does not exist on a phone over plain HTTP.
function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}
