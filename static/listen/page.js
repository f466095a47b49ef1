// A session from end to end. The server holds all its state: this asks what comes next, and shows that.

import { Clips, post, Stale } from "./network.js";
import { openPlayer } from "./player.js";
import { $, clicked, focusOn, lock, show, write } from "./screens.js";
import { TrialScreen } from "./trial.js";

const WAITING = "Waiting for the server. This page will go on by itself.";
const UNSENT = "Your answer has not reached the server yet. Keep this page open, and it will be sent again.";
const REMARKS = {
  duplicate: "That trial's answer was already saved. Here is the current trial.",
  early: "That answer came too soon to count. Please listen once more.",
  "out of order": "The test has moved on since this page was opened. Here is the current trial.",
};

class Session {
  #introduced = null; // the part of the test whose instructions were shown last

  constructor(player, state) {
    this.player = player;
    this.state = state;
    this.clips = new Clips(player.context);
    this.screen = new TrialScreen(player, this.clips);
  }

  async run() {
    if (this.state.trial) await this.#setVolume();
    let remark = "";
    while (this.state.trial) {
      try {
        remark = await this.#runTrial(remark);
      } catch (error) {
        if (!(error instanceof Stale)) throw error;
        this.clips.want([]);
        await this.#start();
      }
    }
    // The server's page says how it ended.
    location.replace(this.state.home);
  }

  async #start() {
    this.state = await post(`${this.state.home}start`, {}, WAITING);
  }

  #urls() {
    return [...this.state.trial.clips.map((clip) => clip.url), ...this.state.next];
  }

  async #setVolume() {
    const { part } = this.state.trial;
    const url = `${this.state.home}sample`;
    const playSample = async () => {
      // If it is gone or no longer wanted, the next request will say why.
      const sample = await this.clips.get(url).catch(() => null);
      if (sample && (await this.player.wake()) && !$("volume").hidden) this.player.play(sample);
    };
    this.clips.want([url, ...this.#urls()]);
    write($("first-instructions"), part.instructions);
    this.#introduced = part.title;
    $("sample").addEventListener("click", playSample);
    show("volume");
    playSample();
    await clicked($("start"));
    this.player.stop();
    this.clips.want(this.#urls());
    await this.#start();
  }

  async #introduce(part) {
    write($("part-title"), part.title);
    write($("part-instructions"), part.instructions);
    show("part");
    await clicked($("begin-part"));
    this.#introduced = part.title;
  }

  /** Resolves to a remark for the next screen, which is empty when all went well. */
  async #runTrial(remark) {
    const { trial, home } = this.state;
    this.clips.want(this.#urls());
    if (trial.part.title !== this.#introduced) await this.#introduce(trial.part);
    const answer = await this.screen.ask(trial, remark);
    const reply = await post(`${home}answer`, { attempt: trial.attempt, step: trial.step, ...answer }, UNSENT);
    this.state = reply;
    if (reply.feedback) await this.screen.explain(reply.feedback);
    return REMARKS[reply.outcome] ?? "";
  }
}

lock($("continue"), false);
focusOn("welcome");
await clicked($("continue"));
lock($("continue"), true);
// Still inside the click, which is where a browser lets sound begin.
const player = openPlayer(Number($("welcome").dataset.rate));
player.wake();
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => player.wake(), true);
try {
  await new Session(player, await post($("welcome").dataset.start, {}, WAITING)).run();
} catch (error) {
  if (!(error instanceof Stale)) throw error;
  location.reload();
}
