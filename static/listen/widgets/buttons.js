// A choice among buttons. Every clip plays through first, and only then is an answer taken.

import { $, build, clicked, hold, lock, released, word, write } from "../screens.js";

const PLAY_KEYS = ["Q", "W", "E"];
const GAP = 0.3; // seconds of silence between a trial's clips

export class Buttons {
  #buffers = [];
  #heard = 0; // how many clips have played to their end
  #playing = null; // the index of the clip that plays
  #mayReplay = false;
  #choose = null; // set while an answer is awaited

  static keys({ clips, choices, once }) {
    const answers = [this.arrange(choices).map(({ key }) => key), "answer"];
    return once ? [answers] : [[PLAY_KEYS.slice(0, clips.length), "play"], answers];
  }

  /** The choices as they are shown, each with its index and its key. */
  static arrange(choices) {
    return choices.map((choice, index) => ({ ...choice, index, key: String(index + 1) }));
  }

  constructor(trial, player, load, draft) {
    Object.assign(this, { trial, player, load, draft });
    $("widget").replaceChildren(build("buttons"));
    this.clipButtons = trial.clips.map((clip, index) =>
      keyed("clip", { ...clip, key: PLAY_KEYS[index] }, () => this.#replay(index)),
    );
    $("clips").append(...this.clipButtons);
    this.choiceButtons = [];
    for (const { index, ...choice } of this.constructor.arrange(trial.choices)) {
      this.choiceButtons[index] = keyed("choice", choice, () => this.#choose?.(index));
      $("choices").append(this.choiceButtons[index]);
    }
    $("choices").classList.toggle("described", trial.choices.some((choice) => choice.detail));
    this.#say("listen first");
  }

  async answer() {
    for (const index of this.trial.clips.keys()) {
      this.#mark(index, "loading");
      this.#buffers.push(await this.load(index));
      await this.#playThrough(index);
      this.#heard++;
    }
    this.#allowReplay(!this.trial.once);
    this.choiceButtons.forEach((button) => lock(button, false));
    this.#say(this.trial.once ? "answer now" : "answer or replay");
    const unlocked = performance.now();
    const choice = await new Promise((resolve) => (this.#choose = resolve));
    this.choiceButtons[choice].classList.add("chosen");
    this.#say("saving");
    return { choice, response_ms: Math.round(performance.now() - unlocked) };
  }

  /** Say what the practice trial's answer was, and allow more listening until the listener goes on. */
  async explain({ intended, text }) {
    this.choiceButtons[intended].classList.add("intended");
    this.#allowReplay(true);
    write($("status"), text);
    write($("advice"), "");
    $("practised").hidden = false;
    $("practised").focus();
    await clicked($("practised"));
    this.close();
  }

  press(key) {
    $("widget").querySelector(`[aria-keyshortcuts="${key}"]`)?.click();
  }

  close() {
    this.player.stop();
    this.#choose = null;
    this.#allowReplay(false);
    this.choiceButtons.forEach((button) => lock(button, true));
  }

  async #playThrough(index) {
    for (let delay = index ? GAP : 0; ; delay = 0) {
      await released();
      const awake = await this.player.wake();
      if ($("hold").open) continue;
      if (awake && (await this.#follow(index, this.player.play(this.#buffers[index], delay)))) return;
      await hold("sound stopped", "check headphones");
    }
  }

  async #replay(index) {
    await this.player.wake();
    if (!this.#mayReplay) return;
    if (this.#playing === index) this.player.stop();
    else this.#follow(index, this.player.switchTo(this.#buffers[index]));
  }

  /** Show a clip's progress for as long as it plays. */
  async #follow(index, playback) {
    let frame;
    const advance = () => {
      this.clipButtons[index].style.setProperty("--progress", this.player.position / this.#buffers[index].duration);
      frame = requestAnimationFrame(advance);
    };
    this.draft.countPlay(index);
    this.#playing = index;
    this.#mark(index, "playing");
    advance();
    const completed = await playback;
    cancelAnimationFrame(frame);
    if (this.#playing === index) this.#playing = null;
    this.#mark(index, completed || index < this.#heard ? "heard" : "waiting");
    return completed;
  }

  #mark(index, state) {
    this.clipButtons[index].dataset.state = state;
  }

  #say(status) {
    write($("status"), word(status));
  }

  #allowReplay(allowed) {
    this.#mayReplay = allowed;
    this.clipButtons.forEach((button) => lock(button, !allowed));
  }
}

function keyed(template, parts, onclick) {
  const button = build(template, parts);
  button.setAttribute("aria-keyshortcuts", parts.key);
  return Object.assign(button, { onclick });
}
