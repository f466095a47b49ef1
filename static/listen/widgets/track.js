// Dragging along a track. Keyboards and screen readers use the unseen range input that lies in each one.

/**
 * A share is how far along the track the pointer is, to the right or upwards, and may lie outside 0 to 1.
 * `grab` gets the first share and the element pressed. It may return a drag, whose `move` gets each share,
 * whose `cancel` is called if the touch turns out to scroll the page, and whose `drop` is called at the end.
 */
export function draggable(track, grab) {
  let drag = null;
  const shareOf = ({ clientX, clientY }) => {
    const { left, bottom, width, height } = track.getBoundingClientRect();
    return height > width ? (bottom - clientY) / height : (clientX - left) / width;
  };
  track.addEventListener("pointerdown", (event) => {
    drag = event.button ? null : grab(shareOf(event), event.target);
    if (!drag) return;
    track.setPointerCapture(event.pointerId);
    track.classList.add("held");
    drag.move(shareOf(event));
  });
  track.addEventListener("pointermove", (event) => drag?.move(shareOf(event)));
  track.addEventListener("pointercancel", () => drag?.cancel?.());
  for (const end of ["pointerup", "pointercancel"]) {
    track.addEventListener(end, () => {
      drag?.drop?.();
      drag = null;
      track.classList.remove("held");
    });
  }
  track.addEventListener("mousedown", (event) => event.preventDefault()); // or the input would lose the focus
}
