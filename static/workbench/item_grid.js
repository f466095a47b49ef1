// A cell of the item grid links to its clip. This plays it in place, and a second press pauses it.

const player = document.querySelector(".now-playing");
const audio = player?.querySelector("audio");
const caption = player?.querySelector("figcaption");
let current;

document.querySelector(".item-grid")?.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link === current && !audio.paused) return audio.pause();
  current?.removeAttribute("aria-current");
  current = link;
  link.setAttribute("aria-current", "true");
  const cell = link.closest("td");
  const system = cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
  caption.textContent = `${system} on ${cell.parentElement.cells[0].textContent}`;
  player.hidden = false;
  audio.src = link.href;
  audio.play().catch(() => {}); // another press may interrupt it, and a failure shows below
});

audio?.addEventListener("error", () => {
  caption.textContent = "This clip could not be loaded. Reload the page, and try again.";
});
