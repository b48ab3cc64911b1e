// The free roller under the log.

import { on } from "./forms.js";
import { scrollToTheEnd } from "./log.js";
import { send, typedFaces } from "./orders.js";
import { selected } from "./panel.js";
import { realDice } from "./switches.js";

on("submit", "#roller", async (form, event) => {
  event.preventDefault();
  const args = { expression: document.getElementById("roller-dice").value };
  const secret = document.getElementById("roller-secret");
  const command = secret
    ? { action: "gm_roll_dice", args: { ...args, secret: secret.checked } }
    : { action: "roll_dice", actor: selected(), args };
  if (!(await send(() => ({ ...command, dice: realDice() ? typedFaces(form) : [] })))) return;
  form.querySelector("[data-faces]").value = "";
  scrollToTheEnd();
});
