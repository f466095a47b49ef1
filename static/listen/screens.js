// Showing one screen at a time, and the messages that can lie over any of them.

export const $ = (id) => document.getElementById(id);

/** One of the server's phrases, in the study's language, with its {placeholders} filled in. */
export function word(name, values) {
  const phrase = $("words").content.querySelector(`[title="${name}"]`).textContent;
  return phrase.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

/** A copy of a template's element, with each of its `data-part`s filled in from `parts`. */
export function build(template, parts = {}) {
  const element = $(template).content.firstElementChild.cloneNode(true);
  for (const part of element.querySelectorAll("[data-part]")) write(part, parts[part.dataset.part] ?? "");
  return element;
}

/** Fill a place's guide to the keys, from pairs of some keys and the word for what they do. */
export function listKeys(place, guide) {
  const entries = guide.map(([keys, action]) => {
    const entry = build("key-entry", { action: word(action) });
    entry.prepend(...keys.map((key) => Object.assign(document.createElement("kbd"), { textContent: key })));
    return entry;
  });
  place.querySelector(".keys").replaceChildren(...entries);
}

export function show(id) {
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
  window.scrollTo(0, 0);
  focusOn(id);
}

/** The main button takes the focus only if it is in view, or Space, meant to scroll, would press it. */
export function focusOn(id) {
  const main = $(id).querySelector(":scope > .main:not([hidden])");
  const inView = main && main.getBoundingClientRect().bottom <= innerHeight;
  (inView ? main : $(id).querySelector("h1")).focus({ preventScroll: true });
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

/** Show a warning until the returned function is called. Only the last shows, so a lesser one goes first. */
export function warn(text, isLesser) {
  const line = document.createElement("p");
  line.textContent = text;
  $("warnings")[isLesser ? "prepend" : "append"](line);
  return () => line.remove();
}

/** Cover the page, unless it is covered already, until the listener goes on. */
export function hold(title, text) {
  if (!$("hold").open) {
    write($("hold-title"), word(title));
    write($("hold-text"), word(text));
    $("hold").showModal();
  }
  return released();
}

export async function released() {
  if ($("hold").open) await new Promise((resolve) => $("hold").addEventListener("close", resolve, { once: true }));
}
