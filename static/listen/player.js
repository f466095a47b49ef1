// The audio engine. It knows nothing of the page, and times everything on the audio clock, in seconds.

const FADE = 0.005;
const QUANTUM = 128; // the frames that a browser renders at a time
const UNKNOWN_LATENCY = 0.025;
const WAKE_TIMEOUT_MS = 3000;
const LOWEST_BIT = 2 ** -15;

const raisedCosine = (share) => (1 - Math.cos(Math.PI * share)) / 2;
const RISE = Float32Array.from({ length: 257 }, (_, index) => raisedCosine(index / 256));
const FALL = RISE.slice().reverse();

/** One pass through one buffer, or round a loop in it. `completed` says whether it reached its end unstopped. */
class Voice {
  #sources;
  #release;
  #stopped = false;

  constructor(context, buffer, start, offset, loop) {
    Object.assign(this, { start, offset, loop, duration: buffer.duration });
    // A gain for each fade, so that one which begins during another never makes the level jump.
    const [attack, edges, release] = [0, loop ? 0 : 1, 1].map((gain) => new GainNode(context, { gain }));
    const looping = loop && { loop: true, loopStart: loop.from, loopEnd: loop.to };
    const source = new AudioBufferSourceNode(context, { buffer, ...looping });
    source.connect(attack).connect(edges).connect(release).connect(context.destination);
    attack.gain.setValueCurveAtTime(RISE, start, FADE);
    source.start(start, offset);
    this.#sources = [source];
    this.#release = release;
    if (loop) {
      const envelope = new AudioBufferSourceNode(context, { buffer: loop.envelope, loop: true });
      envelope.connect(edges.gain);
      envelope.start(start, offset - loop.from);
      this.#sources.push(envelope);
    } else edges.gain.setValueCurveAtTime(FALL, start - offset + buffer.duration - FADE, FADE);

    this.completed = new Promise((resolve) => {
      this.settle = resolve;
      source.onended = () => {
        release.disconnect();
        resolve(!this.#stopped); // `ended` also fires on a stop
      };
    });
  }

  positionAt(time) {
    const reached = this.offset + Math.max(0, time - this.start);
    if (!this.loop) return Math.min(reached, this.duration);
    return this.loop.from + ((reached - this.loop.from) % (this.loop.to - this.loop.from));
  }

  stop(time) {
    this.#stopped = true;
    this.#release.gain.setValueCurveAtTime(FALL, time, FADE);
    for (const source of this.#sources) source.stop(time + 10 * FADE); // well after the fade, even if that came late
    this.settle(false); // an interrupted context would hold `ended` back
  }
}

/** Plays one buffer at a time. */
export class Player {
  #voice = null;
  onplay = null;

  constructor(context) {
    this.context = context;
  }

  /** The place in the playing buffer; null when nothing plays. */
  get position() {
    return this.#voice?.positionAt(this.context.currentTime) ?? null;
  }

  /** For how long the playing buffer has sounded. */
  get elapsed() {
    return Math.max(0, this.context.currentTime - (this.#voice?.start ?? Infinity));
  }

  /** Play from the beginning. Resolves to whether the buffer played to its end. */
  play(buffer, delay = 0) {
    return this.#begin(buffer, this.#onFrame(this.stop() + delay), 0);
  }

  /**
   * Go on from the same position in another buffer, or from its beginning if there is no such position.
   * With a `loop`, go round it until stopped.
   */
  switchTo(buffer, loop) {
    const { from, to } = loop ?? { from: 0, to: buffer.duration - 2 * FADE };
    const previous = this.#voice;
    // Out and then in: a crossfade is seamless only between equal clips, which would give ABX away.
    const start = this.stop();
    const position = this.#onFrame(previous?.positionAt(start) ?? from);
    return this.#begin(buffer, start, position >= from && position < to ? position : from, loop);
  }

  /** A loop between two times, for any buffer. Its envelope fades both ends, so it goes round without a click. */
  loopBetween(...times) {
    const { sampleRate } = this.context;
    const [first, end, fade] = [...times, FADE].map((seconds) => Math.round(seconds * sampleRate));
    const envelope = new AudioBuffer({ sampleRate, length: end - first });
    const gains = envelope.getChannelData(0).fill(1);
    for (let frame = 0; frame < fade; frame++) {
      gains[frame] = gains[gains.length - 1 - frame] = raisedCosine(frame / fade);
    }
    return { from: first / sampleRate, to: end / sampleRate, envelope };
  }

  /** Fade out. Returns the time from which there is silence. */
  stop() {
    const { currentTime, baseLatency, sampleRate } = this.context;
    // The audio thread may render one more of the device's buffers before it sees what is scheduled now.
    const rendered = (Math.ceil((baseLatency * sampleRate) / QUANTUM) * QUANTUM) / sampleRate;
    const time = currentTime + (rendered ? Math.max(rendered, 2 * FADE) : UNKNOWN_LATENCY);
    this.#voice?.stop(time);
    this.#voice = null;
    return this.#onFrame(time + FADE + 0.5 / sampleRate);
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

  /** Between frames, the browser would interpolate. */
  #onFrame(time) {
    return Math.round(time * this.context.sampleRate) / this.context.sampleRate;
  }

  async #begin(...settings) {
    const voice = (this.#voice = new Voice(this.context, ...settings));
    this.onplay?.();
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
  // Browsers and Bluetooth headphones doze in digital silence, and miss the next clip's start. Nobody hears this.
  const vigil = new ConstantSourceNode(context, { offset: LOWEST_BIT });
  vigil.connect(context.destination);
  vigil.start();
  const player = new Player(context);
  context.addEventListener("statechange", () => {
    if (context.state !== "running") player.stop();
  });
  return player;
}
