// Lays this viewer's selection over the regions that everyone shares: the map and the cast.

let marks = { actor: null, hints: [], aimed: [] };

export function mark(latest = marks) {
  marks = latest;
  for (const element of document.querySelectorAll(".selected, .aimed, [data-tone]")) {
    element.classList.remove("selected", "aimed");
    element.removeAttribute("data-tone");
    element.querySelector(".hint")?.replaceChildren();
  }
  if (marks.actor) {
    onMap("character", marks.actor)?.classList.add("selected");
    for (const button of document.querySelectorAll(`[data-select="${CSS.escape(marks.actor)}"]`)) {
      button.classList.add("selected");
    }
  }
  for (const [spot, id] of marks.aimed) onMap(spot, id)?.classList.add("aimed");
  for (const [spot, id, label, tone] of marks.hints) {
    onMap(spot, id)?.setAttribute("data-tone", tone);
    onMap(spot, id)?.querySelector(".hint")?.replaceChildren(label);
  }
}

function onMap(spot, id) {
  return document.getElementById(`map-${spot}-${id}`);
}
