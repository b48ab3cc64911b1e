// A long list of chips has a box to search it, in any case and with or without accents.

import { on } from "./forms.js";

const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

/** A chip's value is its English name, which finds it in either language. */
export function sift(box) {
  const words = plain(box.value).split(/[\s'’-]+/);
  for (const chip of box.parentElement.querySelectorAll(".chip, .line")) {
    const names = plain(`${chip.textContent} ${chip.control.value}`);
    chip.hidden = !words.every((word) => names.includes(word));
  }
}

on("input", "[data-sifts]", sift);
