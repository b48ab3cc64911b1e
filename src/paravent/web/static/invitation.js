// The GM's invitation: its QR code, in a dialog.

import { on } from "./forms.js";
import { morph } from "./morph.js";
import { complain, post } from "./requests.js";

async function invite(renew) {
  document.getElementById("invitation").showModal();
  const code = document.getElementById("invitation-code");
  await post(`invitation?renew=${renew}`).then(({ html }) => morph(code, html), complain);
}

on("click", "#invite", () => invite(false));
on("click", "#renew", () => invite(true));
