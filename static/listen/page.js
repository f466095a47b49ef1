// A session from end to end. The server holds all its state: this asks what comes next, and shows that.

import { Draft } from "./draft.js";
import { Clips, Missing, post, Stale } from "./network.js";
import { openPlayer } from "./player.js";
import { guardPresses } from "./presses.js";
import { $, build, clicked, focusOn, listKeys, lock, show, word, write } from "./screens.js";
import { keysOf, TrialScreen } from "./trial.js";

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
        this.state = await post(`${this.state.home}start`, {}, "waiting");
      }
    }
    Draft.forget(this.state.home);
    // The server's page says how it ended.
    location.replace(this.state.home);
  }

  #urls() {
    const { trial, next } = this.state;
    return [...trial.part.examples, ...trial.clips].map((clip) => clip.url).concat(next);
  }

  /** Play a clip that belongs to a screen and not to a trial, unless the listener has left that screen. */
  async #playOn(screen, url) {
    // Silence would have the listener turn the volume up. Of any other refusal, the next request will tell.
    const buffer = await this.clips.get(url).catch((error) => error instanceof Missing && giveUp("missing clip"));
    return buffer && (await this.player.wake()) && !$(screen).hidden && this.player.play(buffer);
  }

  async #setVolume() {
    const { trial, home } = this.state;
    const playSample = () => this.#playOn("volume", `${home}sample`);
    this.clips.want([`${home}sample`, ...this.#urls()]);
    // A part with examples or news needs a screen of its own.
    $("coming").hidden = Boolean(trial.part.examples.length || trial.part.news);
    if (!$("coming").hidden) this.#explainPart($("coming"), trial);
    $("sample").addEventListener("click", playSample);
    show("volume");
    playSample();
    await clicked($("start"));
    this.player.stop();
  }

  #explainPart(place, trial) {
    write(place.querySelector(".instructions"), trial.part.instructions);
    listKeys(place, [...keysOf(trial), [["P"], "pause"]]);
    this.#introduced = trial.part.title;
  }

  async #introduce(trial) {
    const { title, news, examples } = trial.part;
    write($("part-title"), title);
    write($("part-news"), news);
    $("break").hidden = trial.step === 0;
    this.#explainPart($("part"), trial);
    const plays = examples.map(({ label, url }) => {
      const button = build("example", { label });
      button.onclick = async () => {
        button.dataset.state = "playing";
        const completed = await this.#playOn("part", url);
        button.dataset.state = "";
        return completed;
      };
      return button;
    });
    $("examples").replaceChildren(...plays);
    show("part");
    (async () => {
      for (const button of plays) if (!(await button.onclick())) break;
    })();
    await clicked($("begin-part"));
    this.player.stop();
  }

  /** Resolves to a remark for the next screen, which is empty when all went well. */
  async #runTrial(remark) {
    const { trial, home } = this.state;
    this.clips.want(this.#urls());
    if (trial.part.title !== this.#introduced) await this.#introduce(trial);
    const answer = await this.screen.ask(home, trial, remark);
    const reply = await post(`${home}answer`, { attempt: trial.attempt, step: trial.step, ...answer }, "unsent");
    this.state = reply;
    if (reply.feedback) await this.screen.widget.explain(reply.feedback);
    return reply.trial && reply.outcome !== "stored" ? word(reply.outcome) : "";
  }
}

async function takeTest() {
  lock($("continue"), false);
  focusOn("welcome");
  await clicked($("continue"));
  lock($("continue"), true);
  // Still inside the click, which is where a browser lets sound begin.
  const player = openPlayer(Number($("welcome").dataset.rate));
  player.wake();
  for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => player.wake(), true);
  await new Session(player, await post($("welcome").dataset.start, {}, "waiting")).run();
}

function giveUp(reason) {
  write($("failure"), word(reason));
  show("failed");
}

$("unready").remove();
guardPresses();
if (!window.AudioContext || !window.HTMLDialogElement) giveUp("old browser");
else {
  takeTest().catch((error) => {
    if (error instanceof Stale) return location.reload();
    if (error instanceof Missing) return giveUp("missing clip");
    giveUp("fault");
    throw error;
  });
}
