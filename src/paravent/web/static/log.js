// The log. The server pushes its last cards; earlier ones are fetched on demand.

import { parse } from "./morph.js";
import { complain, request } from "./requests.js";

const pane = document.getElementById("log-pane");
const log = document.getElementById("log");
const earlier = document.getElementById("earlier");
const MOST_KEPT = 200;

const numberOf = (card) => Number(card.dataset.number);

/** `cards` are pairs of a number and its HTML, which is null if it has not changed. */
export function showCards(cards, { complete }) {
  const wasAtTheEnd = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 120;
  const numbers = new Set(cards.map(([number]) => number));
  const first = complete ? 0 : (cards[0]?.[0] ?? 0);
  for (const card of [...log.children]) {
    if (numberOf(card) >= first && !numbers.has(numberOf(card))) card.remove();
  }
  cards.filter(([, html]) => html !== null).forEach(put);
  while (wasAtTheEnd && log.children.length > MOST_KEPT) log.firstElementChild.remove();
  earlier.hidden = !log.firstElementChild || numberOf(log.firstElementChild) <= 1;
  if (wasAtTheEnd || complete) scrollToTheEnd();
}

export function scrollToTheEnd() {
  pane.scrollTop = pane.scrollHeight;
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
