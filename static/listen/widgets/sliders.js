// MUSHRA: an open reference, and a slider for each hidden clip. Clip 0 is the reference, which has no slider.

import { $, build, listKeys, lock, released, word, write } from "../screens.js";
import { Timeline } from "./timeline.js";
import { draggable } from "./track.js";

const TOP = 100;

export class Sliders {
  #buffers = [];
  #timeline = null;
  #loop = null;
  #playing = null; // the index of the clip that plays
  #wanted = 0; // the clip that was asked for last, which may still be loading
  #heardBefore = 0; // the playing clip's seconds, until it was last switched to
  #turn = null; // stands for the present playback
  #open = true;

  static keys({ clips }) {
    const digits = `1–${Math.min(9, clips.length - 1)}`;
    return [[["R"], "reference"], [[digits], "play"], [["N"], "next clip"], [["↑", "↓"], "rate"]];
  }

  constructor(trial, player, load, draft) {
    Object.assign(this, { trial, player, load, draft });
    draft.heard ??= trial.clips.map(() => 0);
    draft.ratings ??= trial.clips.map(() => null);
    $("widget").replaceChildren(build("sliders", trial.clips[0]));
    listKeys($("widget"), Sliders.keys(trial));
    $("bands").append(...trial.choices.map((band) => build("band", band)).reverse());
    this.lanes = trial.clips.map((clip, index) => (index ? this.#addLane(clip, index) : $("reference")));
    this.lanes.forEach((lane, index) => (lane.querySelector("button").onclick = () => this.#toggle(index)));
    this.#draw();
  }

  async answer() {
    const began = performance.now();
    await new Promise((resolve, reject) => {
      $("rated").onclick = () => (this.#outstanding() ? this.#select(this.#outstanding().clips[0]) : resolve());
      for (const index of this.lanes.keys()) this.load(index).then((clip) => this.#arrived(index, clip), reject);
    });
    return { ratings: this.draft.ratings.slice(1), response_ms: Math.round(performance.now() - began) };
  }

  press(key) {
    if (key === "R") this.#toggle(0);
    else if (key === "N") this.#select((this.#wanted % (this.lanes.length - 1)) + 1);
    else if (/\d/.test(key)) this.#select(Number(key) || 10);
  }

  close() {
    this.#open = false;
    this.player.stop();
    this.#draw();
  }

  #addLane({ label }, index) {
    const lane = build("lane", { label });
    const [button, input, track] = ["button", "input", ".track"].map((part) => lane.querySelector(part));
    button.setAttribute("aria-label", word("play clip", { label }));
    input.setAttribute("aria-label", word("rate clip", { label }));
    input.oninput = () => this.#rate(index, input.valueAsNumber);
    input.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && $("rated").click());
    // The first touch on a silent clip's slider only plays it, so that no rating goes to the wrong clip.
    track.onclick = () => this.#select(index);
    draggable(track, (share, pressed) => (this.#playing === index ? this.#drag(index, share, pressed) : null));
    $("lanes").append(lane);
    return lane;
  }

  #drag(index, first, pressed) {
    const before = this.draft.ratings[index];
    // A thumb that is taken by its edge stays where it is.
    const grip = pressed.matches(".thumb") ? (before ?? TOP / 2) - first * TOP : 0;
    return {
      move: (share) => this.#rate(index, Math.min(TOP, Math.max(0, Math.round(share * TOP + grip)))),
      cancel: () => this.#rate(index, before),
    };
  }

  async #arrived(index, buffer) {
    this.#buffers[index] = buffer;
    if (index === 0) this.#timeline = new Timeline(buffer, (from, to) => this.#setLoop(from, to));
    this.#draw();
    await released();
    if (index === this.#wanted) this.#switchTo(index);
  }

  #setLoop(from, to) {
    this.#loop = this.player.loopBetween(from, to);
    if (this.#playing !== null) this.#play(this.#playing);
  }

  #toggle(index) {
    if (this.#playing === index) this.player.stop();
    else this.#select(index);
  }

  /** Play a clip, and give its slider the keyboard. */
  async #select(index) {
    if (!this.lanes[index]) return;
    this.#wanted = index;
    await this.#switchTo(index); // first, since moving the focus takes time
    if (index) this.lanes[index].querySelector("input").focus();
  }

  async #switchTo(index) {
    const awake = await this.player.wake();
    if (!awake || !this.#open || !this.#buffers[index] || this.#playing === index || $("hold").open) return;
    this.#play(index);
    this.draft.countPlay(index);
  }

  async #play(index) {
    this.#countHearing();
    const playback = this.player.switchTo(this.#buffers[index], this.#loop);
    this.#turn = playback;
    this.#playing = index;
    this.#heardBefore = this.draft.heard[index];
    this.#draw();
    const follow = () => {
      if (this.#turn !== playback) return;
      this.#timeline.showPosition(this.player.position);
      const wasHeard = this.#isHeard(index);
      this.#countHearing();
      this.#drawHearing(index);
      if (this.#isHeard(index) !== wasHeard) this.#keep();
      requestAnimationFrame(follow);
    };
    requestAnimationFrame(follow);
    await playback;
    if (this.#turn !== playback) return;
    this.#turn = this.#playing = null;
    if (this.#open) this.#keep();
  }

  #countHearing() {
    const { heard } = this.draft;
    const index = this.#playing;
    if (index !== null) heard[index] = Math.max(heard[index], this.#heardBefore + this.player.elapsed);
  }

  #shareHeard(index) {
    return this.draft.heard[index] / Math.min(this.trial.heard_seconds, this.#buffers[index]?.duration ?? Infinity);
  }

  #isHeard(index) {
    return this.#shareHeard(index) >= 1;
  }

  #rate(index, rating) {
    if (this.#playing === index) this.draft.ratings[index] = rating;
    else this.#select(index);
    this.#keep();
  }

  #keep() {
    this.draft.save();
    this.#draw();
  }

  /** What keeps the trial from being complete, and the clips to blame; null if nothing does. */
  #outstanding() {
    const { ratings } = this.draft;
    const all = [...this.lanes.keys()];
    const best = Math.max(...ratings);
    const lacks = [
      { word: "unrated", clips: all.filter((index) => index && ratings[index] === null) },
      { word: "unheard", clips: all.filter((index) => !this.#isHeard(index)) },
      { word: "no top", clips: best < TOP ? [ratings.indexOf(best)] : [] },
    ];
    return lacks.find(({ clips }) => clips.length) ?? null;
  }

  #draw() {
    this.lanes.forEach((lane, index) => {
      lane.dataset.state = this.#playing === index ? "playing" : this.#buffers[index] ? "ready" : "loading";
      lane.querySelector("button").setAttribute("aria-pressed", this.#playing === index);
      this.#drawHearing(index);
      if (index) this.#drawRating(lane, this.draft.ratings[index]);
    });
    const lack = this.#outstanding();
    const clips = lack?.clips.map((index) => this.trial.clips[index].label).join(", ");
    // A screen reader would talk over every clip if it also counted down the unrated ones.
    $("outstanding").setAttribute("aria-live", lack?.word === "unrated" ? "off" : "polite");
    write($("outstanding"), word(lack?.word ?? (this.#open ? "complete" : "saving"), { clips }));
    lock($("rated"), Boolean(lack) || !this.#open);
  }

  #drawHearing(index) {
    this.lanes[index].style.setProperty("--heard", Math.min(1, this.#shareHeard(index)));
    this.lanes[index].classList.toggle("heard", this.#isHeard(index));
  }

  #drawRating(lane, rating) {
    const { choices } = this.trial;
    const input = lane.querySelector("input");
    const band = choices[Math.min(choices.length - 1, Math.floor(((TOP - rating) * choices.length) / TOP))];
    input.value = rating ?? TOP / 2;
    input.setAttribute("aria-valuetext", rating === null ? word("not rated") : `${rating}, ${band.label}`);
    lane.classList.toggle("rated", rating !== null);
    lane.style.setProperty("--rating", input.value / TOP);
    write(lane.querySelector(".thumb"), String(rating ?? "?"));
  }
}
