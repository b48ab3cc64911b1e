// A phone asks for its seat back, and goes on by itself once the GM has answered.

import { follow, on } from "./forms.js";
import { clearComplaint, complain, post, Refusal, request } from "./requests.js";

const [asked, notGranted] = ["asked", "not-granted"].map((id) => document.getElementById(id));
let timer;
let latest = 0;

/** `hasAsked` is false when the page opens, where having no request is no refusal. */
async function watch(hasAsked) {
  clearTimeout(timer);
  const turn = ++latest;
  try {
    const reply = await request("seat-request");
    if (turn !== latest) return;
    if (reply.go) return follow(reply);
    show(reply.number, hasAsked);
    if (!reply.number) return;
  } catch (error) {
    if (!hasAsked || turn !== latest) return;
    if (error instanceof Refusal) {
      show(null, true);
      return complain(error);
    }
  }
  timer = setTimeout(watch, 1000, true);
}

function show(number, hasAsked) {
  const figure = asked.querySelector("b");
  const isNew = number && figure.textContent !== String(number);
  asked.hidden = !number;
  notGranted.hidden = Boolean(number) || !hasAsked;
  if (!isNew) return;
  figure.textContent = number;
  asked.scrollIntoView({ block: "nearest" });
}

on("click", "[data-ask]", async (button) => {
  // The second half of a double tap would leave the GM with two requests.
  button.disabled = true;
  latest += 1;
  clearTimeout(timer);
  const isSent = await post(button.dataset.ask).then(() => true, complain);
  if (isSent) clearComplaint();
  await watch(isSent || !asked.hidden);
  button.disabled = false;
});

on("click", "#create", (button) => {
  // The second half of a double tap would take a second seat.
  button.disabled = true;
  post("newcomer", { name: button.form.elements.name.value }).then(follow, (error) => {
    button.disabled = false;
    complain(error);
  });
});

watch(false);
