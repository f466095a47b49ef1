// Hearing a ladder: one button for each scale, and switching between them at the same position.

import { openPlayer } from "../listen/player.js";

const FETCH_AHEAD_SECONDS = 30; // longer clips are large, and are fetched only when they are asked for

const $ = (id) => document.getElementById(id);

/** The decoded clips of one ladder, all under one gain, so that a peak above 1 is not heard as distortion. */
class Clips {
  #downloads = new Map();
  #buffers = [];
  #gain = 1;

  constructor(context) {
    this.context = context;
  }

  get(url) {
    if (!this.#downloads.has(url)) {
      const download = this.#download(url);
      download.catch(() => this.#downloads.delete(url));
      this.#downloads.set(url, download);
    }
    return this.#downloads.get(url);
  }

  async #download(url) {
    const response = await fetch(url);
    const buffer = await this.context.decodeAudioData(await response.arrayBuffer());
    const gain = Math.min(this.#gain, 1 / peakOf(buffer));
    for (const earlier of this.#buffers) scale(earlier, gain / this.#gain);
    scale(buffer, gain);
    this.#gain = gain;
    this.#buffers.push(buffer);
    return buffer;
  }
}

function channelsOf(buffer) {
  return Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
}

function peakOf(buffer) {
  return Math.max(...channelsOf(buffer).map((samples) => samples.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0)));
}

function scale(buffer, gain) {
  if (gain === 1) return;
  for (const samples of channelsOf(buffer)) samples.forEach((x, index) => (samples[index] = x * gain));
}

class Audition {
  #player = null;
  #clips = null;
  #rungs = []; // the buttons of the ladder that is shown
  #chosen = null;
  #pictured = null; // the last one chosen that is not the zero clip
  #turn = 0; // counts presses, so that a slow download cannot play over a later one
  #frame = 0;

  constructor(root) {
    this.root = root;
    $("ladder").addEventListener("change", () => this.#showLadder());
    $("play").addEventListener("click", () => (this.#isPlaying ? this.#stop() : this.#play()));
    for (const rung of root.querySelectorAll(".rungs button")) rung.addEventListener("click", () => this.#hear(rung));
    for (const button of document.querySelectorAll("#candidate button[data-hear]")) {
      button.addEventListener("click", () => this.#hearNamed(button.value));
    }
    root.addEventListener("keydown", (event) => this.#onKey(event));
    this.#showLadder();
  }

  get #isPlaying() {
    return "playing" in this.root.dataset;
  }

  get #zero() {
    return this.#rungs.find((rung) => "zero" in rung.dataset);
  }

  get #ladders() {
    return [...this.root.querySelectorAll(".rungs")];
  }

  #showLadder() {
    const group = this.#ladders[$("ladder").selectedIndex];
    for (const each of this.#ladders) each.hidden = each !== group;
    this.#rungs = [...group.querySelectorAll("button")];
    this.#clips = null;
    const same = this.#rungs.find((rung) => rung.value === this.#pictured?.value);
    this.#choose(same ?? group.querySelector("[data-first]"));
    if (this.#isPlaying) this.#play();
  }

  #choose(rung) {
    this.#chosen = rung;
    for (const each of this.#rungs) each.setAttribute("aria-pressed", each === rung);
    const isZero = rung === this.#zero;
    $("zero-picture").classList.toggle("heard", isZero);
    $("clip-picture").classList.toggle("heard", !isZero);
    if (isZero && this.#rungs.includes(this.#pictured)) return;
    this.#pictured = rung;
    picture($("clip-picture"), rung.dataset.picture);
    picture($("zero-picture"), this.#zero?.dataset.picture);
    picture($("change-picture"), rung.dataset.change);
    $("clip-caption").textContent = rung.dataset.caption;
  }

  #hear(rung) {
    this.#choose(rung);
    this.#play();
  }

  /** Plays a clip of any ladder, by its path in the sweep. */
  #hearNamed(name) {
    const rung = [...this.root.querySelectorAll(".rungs button")].find((each) => each.title === name);
    if (!rung) return;
    $("ladder").selectedIndex = this.#ladders.indexOf(rung.parentElement);
    this.#showLadder();
    this.#hear(rung);
  }

  async #play() {
    const turn = ++this.#turn;
    this.#player ??= openPlayer(Number(this.root.dataset.rate));
    const clips = (this.#clips ??= new Clips(this.#player.context));
    this.#showPlaying(true);
    const [buffer, awake] = await Promise.all([clips.get(this.#chosen.dataset.clip).catch(() => null), this.#player.wake()]);
    if (turn !== this.#turn) return;
    if (!buffer) return this.#stop("That clip did not arrive. Reload the page, and try again.");
    if (!awake) return this.#stop("The browser gave no sound. Check the output device, and try again.");
    if (buffer.duration <= FETCH_AHEAD_SECONDS) this.#rungs.forEach((rung) => clips.get(rung.dataset.clip));

    let completed = await this.#player.switchTo(buffer);
    while (completed && turn === this.#turn && $("loop").checked) completed = await this.#player.play(buffer);
    if (turn === this.#turn) this.#stop();
  }

  #stop(problem = "") {
    this.#turn++;
    this.#player.stop();
    this.#showPlaying(false);
    $("audition-problem").textContent = problem;
  }

  #showPlaying(playing) {
    this.root.toggleAttribute("data-playing", playing);
    $("play").textContent = playing ? "Stop" : "Play";
    $("audition-problem").textContent = "";
    cancelAnimationFrame(this.#frame);
    if (playing) this.#movePlayhead();
  }

  #movePlayhead() {
    this.root.style.setProperty("--position", this.#player.progress ?? 0);
    this.#frame = requestAnimationFrame(() => this.#movePlayhead());
  }

  #onKey(event) {
    if (event.target === $("ladder") || event.ctrlKey || event.metaKey || event.altKey) return;
    const index = this.#rungs.indexOf(this.#chosen);
    const rung = {
      ArrowLeft: this.#rungs[index - 1],
      ArrowRight: this.#rungs[index + 1],
      0: this.#chosen === this.#zero ? this.#pictured : this.#zero,
    }[event.key];
    if (rung) {
      event.preventDefault();
      rung.focus();
      this.#hear(rung);
    }
  }
}

function picture(figure, url) {
  figure.hidden = !url;
  if (url) figure.querySelector("img").src = url;
}

if ($("audition")) new Audition($("audition"));
