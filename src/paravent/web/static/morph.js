// Brings an element up to date with new HTML by changing only what differs. So focus, scrolling,
// open folds and whatever someone is typing all outlive a push.

export function morph(element, html) {
  morphChildren(element, parse(html));
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function morphChildren(parent, model) {
  const wanted = [...model.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  const kept = new Map();
  for (const child of [...parent.children].filter((child) => child.id)) {
    if (ids.has(child.id)) kept.set(child.id, child);
    else child.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    const twin = node.id ? kept.get(node.id) : next?.id ? null : next;
    if (twin?.nodeName !== node.nodeName) {
      parent.insertBefore(node, next);
      continue;
    }
    // Moving an element would take its focus away, so what stands before it goes instead.
    while (next && next !== twin && !next.id) next = removeAndGoOn(next);
    if (twin === next) next = next.nextSibling;
    else parent.insertBefore(twin, next);
    morphNode(twin, node);
  }
  while (next) next = removeAndGoOn(next);
}

function removeAndGoOn(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function morphNode(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  const value = model.value;
  const isTheViewers = (name) => name === "open" && node.nodeName === "DETAILS";
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name) && !isTheViewers(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value && !isTheViewers(name)) node.setAttribute(name, value);
  }
  // Another script fills such an element, and what it shows stays until that script has better.
  if (!model.hasAttribute("data-filled-later")) morphChildren(node, model);
  if (node.matches("[type=checkbox], [type=radio]")) node.checked = model.hasAttribute("checked");
  else if (node.matches("select[name], [data-family]")) node.value = value;
  else if (node.matches("input[name]:not([data-kept]), textarea") && node !== document.activeElement && node.validity.valid) {
    node.value = value;
  }
}
