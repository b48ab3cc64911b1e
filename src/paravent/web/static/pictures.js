// Sending a picture. In a form, its id becomes the value of the field, as if it had been typed.

import { on } from "./forms.js";
import { Refusal, clearComplaint, complain } from "./requests.js";

const { table, screen } = document.body.dataset;
const MOST_BYTES = 25_000_000;

/** The server's reply, or nothing once the viewer has been told why not. `busy` shows it meanwhile. */
export async function sendPicture(path, file, busy) {
  clearComplaint();
  busy.setAttribute("aria-busy", true);
  try {
    // One byte past the limit is enough to be told what it is. A slow network gets all the time it needs.
    const options = { method: "POST", body: file.slice(0, MOST_BYTES + 1), headers: { "x-paravent-screen": screen } };
    const response = await fetch(`/api/v1/tables/${table}/${path}`, options);
    const reply = await response.json();
    if (!response.ok) throw new Refusal(reply.error.message);
    return reply;
  } catch (error) {
    return void complain(error);
  } finally {
    busy.removeAttribute("aria-busy");
  }
}

function fill(name, id) {
  const control = document.querySelector(`.picture-field [name="${CSS.escape(name)}"]`);
  if (!control) return;
  control.value = id;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

on("change", "[data-picture-for]", async (input) => {
  const [file] = input.files;
  if (!file) return;
  const { actor } = JSON.parse(input.form.dataset.command);
  const path = actor ? `characters/${encodeURIComponent(actor)}/portrait` : "pictures";
  const kept = await sendPicture(path, file, input.parentElement);
  // The same file can then be picked again.
  input.value = "";
  if (kept) fill(input.dataset.pictureFor, kept.id);
});
on("click", "[data-no-picture-for]", (button) => fill(button.dataset.noPictureFor, ""));
