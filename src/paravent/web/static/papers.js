// A phone's tab of handouts and whispers. It is there only once it holds something, and counts what is new.

const { body } = document;
const tab = document.querySelector('[data-show-tab="papers"]');
const KEY = `paravent papers ${body.dataset.table}`;

let announced = null;

function update() {
  const marks = [...document.querySelectorAll("[data-paper]")].map(({ dataset }) => dataset.paper);
  if (body.dataset.tab === "papers") localStorage.setItem(KEY, marks.join());
  const read = (localStorage.getItem(KEY) ?? "").split(",");
  // The same words may be whispered twice.
  const unread = marks.filter((mark) => !(read.includes(mark) && read.splice(read.indexOf(mark), 1))).length;
  tab.hidden = !document.querySelector("#papers section") && body.dataset.tab !== "papers";
  tab.toggleAttribute("data-unread", unread > 0);
  tab.lastElementChild.textContent = unread || "";
  if (announced !== null && unread > announced) navigator.vibrate?.(80);
  announced = unread;
}

document.addEventListener("frame", update);
document.addEventListener("click", ({ target }) => target.closest("[data-show-tab]") && update());
