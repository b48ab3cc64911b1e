// The log. The server pushes its last cards; earlier ones are fetched on demand.

import { parse } from "./morph.js";
import { complain, request } from "./requests.js";

const pane = document.getElementById("log-pane");
const log = document.getElementById("log");
const earlier = document.getElementById("earlier");
const MOST_KEPT = 200;

// Only scrolling up leaves the end. A pane that shrinks, as under a banner, goes on following.
let following = true;
let lastTop = 0;
pane.addEventListener("scroll", () => {
  const isAtTheEnd = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 120;
  if (isAtTheEnd || pane.scrollTop < lastTop) following = isAtTheEnd;
  lastTop = pane.scrollTop;
});
new ResizeObserver(() => following && scrollToTheEnd()).observe(pane);

const numberOf = (card) => Number(card.dataset.number);

/** `cards` are pairs of a number and its HTML, which is null if it has not changed. */
export function showCards(cards, { complete }) {
  const numbers = new Set(cards.map(([number]) => number));
  const first = complete ? 0 : (cards[0]?.[0] ?? 0);
  for (const card of [...log.children]) {
    if (numberOf(card) >= first && !numbers.has(numberOf(card))) card.remove();
  }
  cards.filter(([, html]) => html !== null).forEach(put);
  while (following && log.children.length > MOST_KEPT) log.firstElementChild.remove();
  earlier.hidden = !log.firstElementChild || numberOf(log.firstElementChild) <= 1;
  if (following || complete) scrollToTheEnd();
}

export function scrollToTheEnd() {
  pane.scrollTop = pane.scrollHeight;
  [following, lastTop] = [true, pane.scrollTop];
}

function put([number, html]) {
  const card = parse(html).firstElementChild;
  const old = document.getElementById(card.id);
  if (!old) log.insertBefore(card, [...log.children].find((other) => numberOf(other) > number) ?? null);
  else if (!old.isEqualNode(card)) old.replaceWith(card);
}

earlier.addEventListener("click", async () => {
  const anchor = log.firstElementChild;
  try {
    const { cards } = await request(`${location.pathname}/log?before=${numberOf(anchor)}`);
    cards.forEach(put);
    earlier.hidden = !cards.length || cards[0][0] <= 1;
    anchor.scrollIntoView({ block: "center" });
  } catch (error) {
    complain(error);
  }
});
