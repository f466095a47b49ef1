// Dragging along a track. Keyboards and screen readers use the unseen range input that lies in each one.

/**
 * `grab` gets the share of the way, to the right or upwards, at which the track is pressed. If it returns a
 * function, that gets each share along the drag, and `drop` is called at the end.
 */
export function draggable(track, { grab, drop }) {
  let move = null;
  const shareOf = ({ clientX, clientY }) => {
    const { left, bottom, width, height } = track.getBoundingClientRect();
    const share = height > width ? (bottom - clientY) / height : (clientX - left) / width;
    return Math.min(1, Math.max(0, share));
  };
  track.addEventListener("pointerdown", (event) => {
    move = event.button ? null : grab(shareOf(event));
    if (!move) return;
    track.setPointerCapture(event.pointerId);
    track.classList.add("held");
    move(shareOf(event));
  });
  track.addEventListener("pointermove", (event) => move?.(shareOf(event)));
  track.addEventListener("lostpointercapture", () => {
    if (move) drop?.();
    move = null;
    track.classList.remove("held");
  });
  track.addEventListener("mousedown", (event) => event.preventDefault()); // or the input would lose the focus
}
