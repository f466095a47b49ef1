// The part of the clips that repeats, set on the open reference's waveform.

import { $, word, write } from "../screens.js";
import { draggable } from "./track.js";

const SHORTEST = 0.5;
const BARS = 120;

export class Timeline {
  #inputs = [...$("timeline").querySelectorAll("input")];

  /** `changed` gets the loop's two ends, now and whenever the listener has set others. */
  constructor(reference, changed) {
    this.duration = reference.duration;
    this.ends = [0, this.duration];
    $("waveform").setAttribute("d", outline(reference.getChannelData(0)));
    this.#inputs.forEach((input, end) => {
      input.max = Math.ceil(10 * this.duration) / 10;
      input.oninput = () => this.#set(end, input.valueAsNumber);
      input.onchange = () => changed(...this.ends);
    });
    draggable($("timeline"), (pressed) => {
      const end = Number(pressed * this.duration > (this.ends[0] + this.ends[1]) / 2);
      return {
        move: (share) => this.#set(end, Math.round(share * this.#inputs[0].max * 10) / 10),
        drop: () => changed(...this.ends),
      };
    });
    this.#draw();
    changed(...this.ends);
  }

  showPosition(seconds) {
    $("timeline").style.setProperty("--position", (seconds ?? this.ends[0]) / this.duration);
  }

  #set(end, seconds) {
    const [from, to] = this.ends;
    const allowed = end ? Math.max(seconds, from + SHORTEST) : Math.min(seconds, to - SHORTEST);
    this.ends[end] = Math.min(this.duration, Math.max(0, allowed));
    this.#draw();
  }

  #draw() {
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    const [from, to] = this.ends.map((seconds) => seconds.toLocaleString(document.documentElement.lang, digits));
    this.ends.forEach((seconds, end) => {
      this.#inputs[end].value = seconds;
      $("timeline").style.setProperty(end ? "--to" : "--from", seconds / this.duration);
    });
    const isWhole = this.ends[1] - this.ends[0] === this.duration && this.duration > SHORTEST;
    write($("looped"), word(isWhole ? "how to loop" : "loop", { from, to }));
  }
}

/** An SVG path of upright bars, one unit apart, the tallest of which reaches from -1 to 1. */
function outline(samples) {
  const peaks = new Float32Array(BARS);
  for (let frame = 0; frame < samples.length; frame += 8) {
    const bar = Math.floor((frame * BARS) / samples.length);
    peaks[bar] = Math.max(peaks[bar], Math.abs(samples[frame]));
  }
  const tallest = Math.max(...peaks) || 1;
  return [...peaks].map((peak, bar) => `M${bar + 0.5} ${-peak / tallest}V${peak / tallest}`).join("");
}
