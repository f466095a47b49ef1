// Showing one screen at a time, and the messages that can lie over any of them.

export const $ = (id) => document.getElementById(id);

/** Show a screen, with the focus on its main button, or else on its heading. */
export function show(id) {
  if (!$(id).hidden) return;
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
  window.scrollTo(0, 0);
  focusOn(id);
}

export function focusOn(id) {
  ($(id).querySelector(".main") ?? $(id).querySelector("h1")).focus({ preventScroll: true });
}

export function clicked(button) {
  return new Promise((resolve) => button.addEventListener("click", resolve, { once: true }));
}

/** Unlike a disabled button, a locked one keeps the focus, so that a keyboard never loses its place. */
export function lock(button, locked) {
  button.setAttribute("aria-disabled", locked);
}

/** Set an element's text. Setting the same text again would have a screen reader say it again. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Show a warning until the returned function is called. */
export function warn(text) {
  const line = document.createElement("p");
  line.textContent = text;
  $("warnings").append(line);
  return () => line.remove();
}

/** Cover the page, unless it is covered already, until the listener goes on. */
export function hold(title, text) {
  if (!$("hold").open) {
    write($("hold-title"), title);
    write($("hold-text"), text);
    $("hold").showModal();
  }
  return released();
}

export async function released() {
  if ($("hold").open) await new Promise((resolve) => $("hold").addEventListener("close", resolve, { once: true }));
}
