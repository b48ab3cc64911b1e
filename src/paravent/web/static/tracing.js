// Outlines on the picture that a scene is played on: a dragged box, or a polygon tapped corner by corner.

import { inDrawing } from "./dragging.js";
import { parse } from "./morph.js";

const pane = document.getElementById("map");
const CLOSE = 2.5; // A tap this many hundredths from the first corner closes the polygon.

/** While a polygon is being tapped out: its corners so far. */
let corners = null;

export function hasPicture() {
  return pane.querySelector("#backdrop") !== null;
}

export function isTracing() {
  return corners !== null;
}

export function setTracing(state) {
  corners = state ? [] : null;
  document.body.toggleAttribute("data-tracing", state);
  showOutline("");
}

/** The outline, once this tap has closed it. */
export function addCorner(tap) {
  const corner = onPicture(inDrawing(pane, tap));
  const isAt = (other) => Math.hypot(corner[0] - other[0], corner[1] - other[1]) < CLOSE;
  if (corners.length > 2 && (isAt(corners[0]) || isAt(corners[corners.length - 1]))) {
    const outline = corners.join(" ");
    setTracing(false);
    return outline;
  }
  corners.push(corner);
  showOutline(corners.join(" "), { open: true });
  return null;
}

/** A drag that draws a box, and gives its outline to `done`. */
export function boxFrom(press, done) {
  const start = onPicture(inDrawing(pane, press));
  let outline = "";
  return {
    move: (point) => showOutline((outline = `${start} ${onPicture(point)}`)),
    drop: () => done(outline),
    end() {},
  };
}

/** Draws an outline that is not yet a zone's, as its field has it. Two corners are those of a box. */
export function showOutline(outline, { open = false } = {}) {
  pane.querySelector("#tracing")?.remove();
  let points = outline.trim().split(/\s+/).map((corner) => corner.split(",").map(Number));
  if (!hasPicture() || !points.every((point) => point.length === 2 && point.every(Number.isFinite))) return;
  if (points.length === 2 && !open) points = [points[0], [points[1][0], points[0][1]], points[1], [points[0][0], points[1][1]]];
  const { x, y, width, height } = pane.querySelector("#backdrop").getBBox();
  const drawn = points.map(([across, down]) => [x + (across * width) / 100, y + (down * height) / 100]);
  const first = open ? `<circle cx="${drawn[0][0]}" cy="${drawn[0][1]}" r="7"/>` : "";
  const shape = `<svg><g id="tracing"><${open ? "polyline" : "polygon"} points="${drawn.join(" ")}"/>${first}</g></svg>`;
  pane.querySelector("svg").appendChild(parse(shape).firstChild.firstChild);
}

function onPicture(point) {
  const { x, y, width, height } = pane.querySelector("#backdrop").getBBox();
  const share = (part, whole) => Math.round(Math.min(Math.max(part / whole, 0), 1) * 1000) / 10;
  return [share(point.x - x, width), share(point.y - y, height)];
}
