// Drags the shapes of an SVG with a mouse, a pen or a finger. A press that hardly moves stays a click.

const SLOP = 6;

/**
 * `begin(element, press)` says what a press would drag, or gives nothing. A drag has `move(point, shift, event)`,
 * in the drawing's own units, then `drop(event)` unless it is given up, and always `end()`.
 */
export function allowDragging(pane, begin) {
  pane.addEventListener("pointerdown", (press) => {
    const drag = press.isPrimary && press.button === 0 && begin(press.target, press);
    if (drag) follow(pane, press, drag);
  });
}

function follow(pane, press, drag) {
  const listening = new AbortController();
  const listen = (type, handle) => addEventListener(type, handle, { signal: listening.signal, capture: true });
  const start = inDrawing(pane, press);
  let moved = false;

  function finish() {
    listening.abort();
    drag.end();
  }

  listen("pointermove", (event) => {
    if (event.pointerId !== press.pointerId) return;
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
    const point = inDrawing(pane, event);
    if (moved) drag.move(point, { x: point.x - start.x, y: point.y - start.y }, event);
  });
  listen("pointerup", (event) => {
    if (event.pointerId !== press.pointerId) return;
    if (moved) {
      drag.drop(event);
      swallowTheClick();
    }
    finish();
  });
  listen("pointercancel", finish);
  // A second finger makes it a pinch.
  listen("pointerdown", finish);
  listen("keydown", ({ key }) => key === "Escape" && finish());
}

export function inDrawing(pane, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(pane.querySelector("svg").getScreenCTM().inverse());
}

// Letting go of a mouse clicks on whatever holds both ends of the drag.
function swallowTheClick() {
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
