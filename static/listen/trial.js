// The trial screen: play every clip through, and only then take an answer.

import { $, clicked, focusOn, hold, lock, released, show, write } from "./screens.js";

const PLAY_KEYS = ["q", "w", "e"];
const GAP = 0.3; // seconds of silence between a trial's clips

export class TrialScreen {
  #buffers = [];
  #plays = [];
  #heard = 0; // how many clips have played to their end
  #playing = null; // the index of the clip that plays
  #mayReplay = false;
  #choose = null; // set while an answer is awaited
  #tabs = new BroadcastChannel(location.pathname);

  constructor(player, clips) {
    this.player = player;
    this.clips = clips;
    this.clipButtons = [...$("clips").children];
    this.choiceButtons = [...$("choices").children];
    this.clipButtons.forEach((button, index) => button.addEventListener("click", () => this.#replay(index)));
    this.choiceButtons.forEach((button, index) => button.addEventListener("click", () => this.#choose?.(index)));
    $("pause").addEventListener("click", () =>
      this.#pause("Paused", "Take as long as you like. Your answers are saved, and this link brings you back here."),
    );
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#tabs.onmessage = () => {
      if (!$("trial").hidden) this.#pause("Paused", "The test is now playing in another tab.");
    };
  }

  /** Run a trial, and resolve to its answer. `remark` says why, if it is not the one that was expected. */
  async ask(trial, remark) {
    this.#draw(trial, remark);
    this.#buffers = [];
    this.#heard = 0;
    this.#plays = trial.clips.map(() => 0);
    for (const [index, clip] of trial.clips.entries()) {
      this.#mark(index, "loading");
      this.#buffers.push(await this.clips.get(clip.url));
      await this.#playThrough(index);
      this.#heard++;
    }
    this.#unlock(trial);
    const unlocked = performance.now();
    const choice = await new Promise((resolve) => (this.#choose = resolve));
    this.#lock();
    this.choiceButtons[choice].classList.add("chosen");
    write($("status"), "");
    return { choice, response_ms: Math.round(performance.now() - unlocked), plays: this.#plays };
  }

  /** Say what the practice trial's answer was, and allow more listening until the listener goes on. */
  async explain({ intended, text }) {
    this.choiceButtons[intended].classList.add("intended");
    this.#allowReplay(true);
    write($("status"), text);
    $("practised").hidden = false;
    $("practised").focus();
    await clicked($("practised"));
    this.#lock();
    $("practised").hidden = true;
  }

  #draw(trial, remark) {
    write($("count"), trial.count);
    write($("time-left"), trial.time_left);
    $("overall").value = trial.progress;
    write($("question"), trial.question);
    write($("hint"), trial.hint);
    write($("advice"), trial.advice);
    write($("remark"), remark);
    write($("status"), "");
    fill(this.clipButtons, trial.clips);
    fill(this.choiceButtons, trial.choices);
    $("choices").classList.toggle("described", trial.choices.some((choice) => choice.detail));
    trial.clips.forEach((_, index) => this.#mark(index, "waiting"));
    this.#lock();
    show("trial");
    if (!document.activeElement.offsetParent) focusOn("trial");
  }

  async #playThrough(index) {
    for (let delay = index ? GAP : 0; ; delay = 0) {
      await released();
      const awake = await this.player.wake();
      if ($("hold").open) continue;
      this.#tabs.postMessage("playing");
      if (awake && (await this.#follow(index, this.player.play(this.#buffers[index], delay)))) return;
      await hold("The sound stopped", "Check your headphones, then go on. The clip will play from its beginning.");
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
    const button = this.clipButtons[index];
    let frame;
    const advance = () => {
      button.style.setProperty("--progress", this.player.progress ?? 0);
      frame = requestAnimationFrame(advance);
    };
    this.#plays[index]++;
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

  #unlock(trial) {
    this.#allowReplay(true);
    this.choiceButtons.forEach((button) => lock(button, false));
    write($("status"), trial.clips.length > 1 ? "Answer now, or listen again." : "Rate it now, or listen again.");
  }

  #lock() {
    this.player.stop();
    this.#choose = null;
    this.#allowReplay(false);
    this.choiceButtons.forEach((button) => lock(button, true));
  }

  #allowReplay(allowed) {
    this.#mayReplay = allowed;
    this.clipButtons.forEach((button) => lock(button, !allowed));
  }

  #pause(title, text) {
    hold(title, text);
    this.player.stop();
  }

  #onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if ($("trial").hidden || $("hold").open || event.repeat || modified) return;
    const key = event.key.toLowerCase();
    // Digits go by the key's place too: a French keyboard needs Shift for them.
    const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? key;
    const button = key === "p" ? $("pause") : (this.clipButtons[PLAY_KEYS.indexOf(key)] ?? this.choiceButtons[digit - 1]);
    if (button && !button.hidden) {
      event.preventDefault();
      button.click();
    }
  }
}

/** Label as many of the buttons as there are items, and hide the rest. */
function fill(buttons, items) {
  buttons.forEach((button, index) => {
    button.hidden = index >= items.length;
    button.classList.remove("chosen", "intended");
    for (const part of button.querySelectorAll("[data-part]")) write(part, items[index]?.[part.dataset.part] ?? "");
  });
}
