// Puts a scene in play, and goes to it.

import { on } from "./forms.js";
import { complain, post } from "./requests.js";

on("click", "[data-play]", async (button) => {
  const { campaign, play } = button.dataset;
  button.disabled = true;
  await post(`/api/v1/tables/${campaign}/scenes/${play}/play`).then(() => location.assign(`/tables/${campaign}/gm`), complain);
  button.disabled = false;
});
