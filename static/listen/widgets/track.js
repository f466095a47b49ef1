// Dragging along a track. Keyboards and screen readers use the unseen range input that lies in each one.

/** Call `move` with the share of the way, to the right or upwards. `grab` gets it first, and may say no. */
export function draggable(track, { grab, move, drop }) {
  const shareOf = ({ clientX, clientY }) => {
    const { left, bottom, width, height } = track.getBoundingClientRect();
    const share = height > width ? (bottom - clientY) / height : (clientX - left) / width;
    return Math.min(1, Math.max(0, share));
  };
  track.onpointerdown = (event) => {
    if (event.button || !grab(shareOf(event))) return;
    track.setPointerCapture(event.pointerId);
    move(shareOf(event));
  };
  track.onpointermove = (event) => track.hasPointerCapture(event.pointerId) && move(shareOf(event));
  track.onlostpointercapture = drop;
  track.onmousedown = (event) => event.preventDefault(); // which would take the focus from the input
}
