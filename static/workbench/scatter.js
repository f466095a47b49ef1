// Plays the point of a metric's scatter that is clicked, stepped to with the arrow keys, or named by a button.

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const spots = JSON.parse(document.getElementById("spots").textContent);
const scatter = document.getElementById("scatter");
const ring = document.getElementById("ring");
const panel = document.getElementById("point");
const players = [...panel.querySelectorAll("audio")];
let current = -1;

function choose(index) {
  const { key, at, value, ears, clips } = spots[(current = index)];
  Object.assign(ring.style, { left: `${100 * at[0]}%`, top: `${100 * at[1]}%` });
  ring.hidden = panel.querySelector("dl").hidden = false;
  panel.querySelector("h3").textContent = key.filter(Boolean).join(", ");
  panel.querySelectorAll("dd").forEach((cell, place) => (cell.textContent = [value, ears][place]));
  players.forEach((player, place) => offer(player, ...(clips[place] ?? [])));
  // Choosing another point before this one has loaded rejects the promise, which is no fault.
  if (clips.length) players[0].play().catch(() => {});
}

function offer(player, label, hash) {
  player.pause();
  player.parentElement.hidden = !hash;
  if (!hash) return;
  player.previousElementSibling.textContent = player.ariaLabel = label;
  player.src = panel.dataset.clip.replace("HASH", hash);
}

// Points can lie on top of each other, so clicking the same place again takes the next of them.
function nearest(event) {
  const { left, top, width, height } = scatter.getBoundingClientRect();
  const distances = spots.map(({ at }) => Math.hypot(left + at[0] * width - event.x, top + at[1] * height - event.y));
  const least = distances.reduce((one, other) => Math.min(one, other));
  const tied = [...distances.keys()].filter((index) => distances[index] < least + 1);
  return tied.find((index) => index > current && tied.includes(current)) ?? tied[0];
}

scatter.addEventListener("click", (event) => choose(nearest(event)));
scatter.addEventListener("keydown", (event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  choose(Math.min(Math.max(current + STEPS[event.key], 0), spots.length - 1));
});
for (const button of document.querySelectorAll(".misses button")) {
  button.addEventListener("click", () => {
    choose(spots.findIndex(({ key }) => key[0] === button.dataset.name && key[1] === button.dataset.part));
    panel.scrollIntoView({ block: "nearest" });
  });
}
for (const player of players) {
  player.addEventListener("play", () => players.forEach((other) => other === player || other.pause()));
}
