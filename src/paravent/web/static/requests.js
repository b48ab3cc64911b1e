// Talking to the server, and telling the viewer when that fails.

const toast = document.getElementById("toast");
toast.querySelector("[data-dismiss]").addEventListener("click", clearComplaint);

export class Refusal extends Error {}

export function complain(error) {
  toast.querySelector("p").textContent = error instanceof Refusal ? error.message : document.body.dataset.unreachable;
  // A modal dialog covers everything else on the page.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.hidden = false;
}

export function clearComplaint() {
  toast.hidden = true;
}

export async function request(url, options = {}) {
  const response = await fetch(url, { signal: AbortSignal.timeout(8000), ...options });
  const body = response.status === 204 ? {} : await response.json();
  if (!response.ok) throw new Refusal(body.error.message);
  return body;
}

export function post(url, body = {}, headers = {}) {
  return request(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
