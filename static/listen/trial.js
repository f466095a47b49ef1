// The trial screen: the frame that every trial has, around the widget that takes its kind of answer.

import { Draft } from "./draft.js";
import { keyOf } from "./presses.js";
import { $, hold, show, write } from "./screens.js";
import { Buttons } from "./widgets/buttons.js";
import { Scale } from "./widgets/scale.js";
import { Sliders } from "./widgets/sliders.js";

// A widget draws itself in #widget. It has `answer()`, `press(key)`, `close()` and a static `keys(trial)`.
const WIDGETS = { buttons: Buttons, scale: Scale, sliders: Sliders };

export const keysOf = (trial) => WIDGETS[trial.widget].keys(trial);

export class TrialScreen {
  widget = null;

  constructor(player, clips) {
    this.player = player;
    this.clips = clips;
    $("pause").addEventListener("click", () => this.#pause("take a break"));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    // Without this channel, two tabs may sound at once, but the server still takes one answer for each trial.
    if (window.BroadcastChannel) {
      const tabs = new BroadcastChannel(location.pathname);
      tabs.onmessage = () => $("trial").hidden || this.#pause("other tab");
      player.onplay = () => tabs.postMessage("playing");
    }
  }

  /** Run a trial, and resolve to its answer. `remark` says why, if it is not the one that was expected. */
  async ask(home, trial, remark) {
    for (const part of ["count", "time_left", "question", "hint", "text", "advice"]) write($(part), trial[part]);
    $("overall").value = trial.progress;
    write($("remark"), remark);
    $("trial").dataset.widget = trial.widget;
    const draft = new Draft(home, trial);
    const load = (index) => this.clips.get(trial.clips[index].url);
    this.widget = new WIDGETS[trial.widget](trial, this.player, load, draft);
    show("trial");
    try {
      return { ...(await this.widget.answer()), plays: draft.plays };
    } finally {
      this.widget.close();
    }
  }

  #pause(reason) {
    hold("paused", reason);
    this.player.stop();
  }

  #onKey(event) {
    const key = keyOf(event);
    if (!key || $("trial").hidden || $("hold").open) return;
    event.preventDefault();
    if (key === "P") $("pause").click();
    else this.widget.press(key);
  }
}
