// The audio engine. It knows nothing of the page, and times everything on the audio clock, in seconds.

const FADE = 0.005;
// Whatever is scheduled nearer than this may be in the past by the time the audio thread sees it.
const LOOKAHEAD = 0.025;
const WAKE_TIMEOUT_MS = 3000;

/** One pass through one buffer. `completed` says whether it reached its end without being stopped. */
class Voice {
  #source;
  #release;
  #stopped = false;

  constructor(context, buffer, start, offset) {
    this.origin = start - offset;
    this.duration = buffer.duration;
    const end = this.origin + buffer.duration;

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + FADE);
    envelope.gain.setValueAtTime(1, end - FADE).linearRampToValueAtTime(0, end);
    // A gain of its own, so that stopping in mid-fade never makes the envelope jump.
    this.#release = new GainNode(context);
    this.#source = new AudioBufferSourceNode(context, { buffer });
    this.#source.connect(envelope).connect(this.#release).connect(context.destination);
    this.#source.start(start, offset);

    this.completed = new Promise((resolve) => {
      this.settle = resolve;
      this.#source.onended = () => {
        this.#release.disconnect();
        resolve(!this.#stopped); // `ended` also fires on a stop
      };
    });
  }

  stop(time) {
    this.#stopped = true;
    this.#release.gain.setValueAtTime(1, time).linearRampToValueAtTime(0, time + FADE);
    this.#source.stop(time + FADE);
    this.settle(false); // an interrupted context would hold `ended` back
  }
}

/** Plays one buffer at a time. */
export class Player {
  #voice = null;

  constructor(context) {
    this.context = context;
  }

  /** How far the playing buffer has come, from 0 to 1; null when nothing plays. */
  get progress() {
    if (!this.#voice) return null;
    const fraction = (this.context.currentTime - this.#voice.origin) / this.#voice.duration;
    return Math.min(1, Math.max(0, fraction));
  }

  /** Play from the beginning. Resolves to whether the buffer played to its end. */
  play(buffer, delay = 0) {
    return this.#begin(buffer, this.stop() + delay, 0);
  }

  /** Go on from the same position in another buffer, or from its beginning if there is no such position. */
  switchTo(buffer) {
    const origin = this.#voice?.origin;
    // Out and then in: a crossfade is seamless only between equal clips, which would give ABX away.
    const start = this.stop();
    const offset = start - (origin ?? start);
    return this.#begin(buffer, start, offset > 0 && offset < buffer.duration - 2 * FADE ? offset : 0);
  }

  /** Fade out. Returns the time from which there is silence. */
  stop() {
    const time = this.context.currentTime + Math.max(LOOKAHEAD, 2 * (this.context.baseLatency ?? 0));
    this.#voice?.stop(time);
    this.#voice = null;
    // On a whole frame, or the browser would interpolate between samples.
    return Math.ceil((time + FADE) * this.context.sampleRate) / this.context.sampleRate;
  }

  /** Start or resume the sound. Browsers allow that only in, or after, a click or a key press. */
  async wake() {
    if (this.context.state !== "running") {
      // Without a gesture or a sound device, `resume` stays pending for ever.
      const timeout = new Promise((resolve) => setTimeout(resolve, WAKE_TIMEOUT_MS));
      await Promise.race([this.context.resume().catch(() => {}), timeout]);
    }
    return this.context.state === "running";
  }

  async #begin(buffer, start, offset) {
    const voice = (this.#voice = new Voice(this.context, buffer, start, offset));
    const completed = await voice.completed;
    if (this.#voice === voice) this.#voice = null;
    return completed;
  }
}

/** A player on the sound device, at the clips' rate where the browser allows. An interruption stops it. */
export function openPlayer(sampleRate) {
  // Or an iPhone's silent switch would mute the test.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  let context;
  try {
    context = new AudioContext({ sampleRate });
  } catch {
    context = new AudioContext();
  }
  const player = new Player(context);
  context.addEventListener("statechange", () => {
    if (context.state !== "running") player.stop();
  });
  return player;
}
