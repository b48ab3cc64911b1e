// What makes a screen more than a display: its buttons, its questions and its panel.

import { on } from "./forms.js";
import "./invitation.js";
import { scrollToTheEnd } from "./log.js";
import { mark } from "./marks.js";
import "./odds.js";
import { send, typedFaces } from "./orders.js";
import { refresh, select, selected } from "./panel.js";
import "./roller.js";
import { realDice } from "./switches.js";

let wereActive = [];
let question = null;

/** Follows a frame: the selection goes to whoever's turn it now is, and a new question gets the focus. */
export function catchUp({ active }) {
  mark();
  const playing = active.filter(maySelect);
  const turnPassed = playing.join() !== wereActive.join() && playing.length && !playing.includes(selected());
  // In a group, whoever has acted goes to the back, and the selection moves on to the next.
  const nextInGroup = selected() === wereActive[0] && playing.length && playing[0] !== selected();
  wereActive = playing;
  if ((turnPassed || nextInGroup) && !isTyping()) select(playing[0]).then(scrollToTheTop);
  else refresh();
  focusNewQuestion();
}

/** A phone shows the turn and the last result at the top of its one column. */
function scrollToTheTop() {
  if (document.body.dataset.screen === "play") document.getElementById("main").scrollTo(0, 0);
}

function maySelect(character) {
  return document.querySelector(`[data-select="${CSS.escape(character)}"]`) !== null;
}

function isTyping() {
  return document.activeElement.matches("textarea, input[name]:not([type=radio], [type=checkbox])");
}

function focusNewQuestion() {
  const form = document.querySelector(".question");
  if (form && form.dataset.question !== question && !isTyping()) {
    form.querySelector(".default, [data-faces]").focus();
    navigator.vibrate?.(80);
  }
  if (!form && question && document.activeElement === document.body) {
    document.querySelector("#shortcuts .primary")?.focus();
  }
  question = form?.dataset.question ?? null;
}

on("click", "[data-order]", async (button) => {
  const order = JSON.parse(button.dataset.order);
  if (order.action) order.real_dice = realDice();
  if (await send(() => order, { repeatable: order.undo || order.redo })) scrollToTheEnd();
});

on("submit", ".question", (form, event) => {
  event.preventDefault();
  send(() => ({ answer: null, question: form.dataset.question, dice: typedFaces(form) }));
});

on("click", "[data-show-tab]", () => {
  scrollToTheTop();
  scrollToTheEnd();
});

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input:not([type=radio], [type=checkbox]), textarea")) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    document.getElementById(key === "y" || event.shiftKey ? "redo" : "undo")?.click();
  } else if (key === "escape" && !document.querySelector("dialog[open]")) {
    select(null);
  }
});
