// What a key press or a tap means.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;

/** A key's letter or digit. Where the layout has none there (Cyrillic, or French digits), its place decides. */
export function keyOf(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return null;
  if (/^[a-z\d]$/i.test(event.key)) return event.key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? null;
}

/** One gesture presses one button, even if another takes that button's place meanwhile. */
export function guardPresses() {
  let last = null;
  const onClick = (event) => {
    if (!event.detail) return; // from a keyboard or a script
    const soon = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    const second = soon && Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PX;
    if (second && [last, event].some(({ target }) => target.closest(".main"))) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event;
  };
  const onKey = (event) => {
    if (event.key !== "Enter") return;
    if (event.repeat) event.preventDefault();
    else if (event.target.matches("h1")) {
      event.preventDefault();
      event.target.parentNode.querySelector(":scope > .main:not([hidden])")?.focus();
    }
  };
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
}
