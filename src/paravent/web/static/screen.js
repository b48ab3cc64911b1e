// A table's screen: it shows what the server pushes.

import { listen } from "./live.js";
import { showCards } from "./log.js";
import { morph } from "./morph.js";

const controls = document.body.dataset.screen === "display" ? null : await import("./controls.js");

listen((frame) => {
  for (const [id, html] of Object.entries(frame.regions)) {
    const region = document.getElementById(id);
    if (region) morph(region, html);
  }
  // The first frame of a connection holds every region, and replaces whatever was missed meanwhile.
  showCards(frame.cards, { complete: frame.complete });
  document.querySelector(".order [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  controls?.catchUp(frame);
});
