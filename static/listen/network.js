// Requests that outlast a dropped network or a restarting server.

import { warn, word } from "./screens.js";

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;
const POST_TIMEOUT_MS = 10000;
const CLIP_TIMEOUT_MS = 30000;

/** The server has said no, and asking again would not help. */
class Refused extends Error {}

/** The server does not have what was asked for: the session has moved on, or is gone. */
export class Stale extends Refused {}

/** The server has lost a clip's file. */
export class Missing extends Refused {}

const REFUSALS = { 400: Refused, 404: Stale, 410: Stale, 424: Missing };

/** Call `attempt` until it works, showing the word `warning` meanwhile. It gets the number of the try, from 1. */
async function persist(attempt, warning, signal) {
  let clearWarning = null;
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt(tries);
      } catch (error) {
        if (error instanceof Refused || signal?.aborted) throw error;
      }
      clearWarning ??= warn(word(warning), warning === "no clip");
      // At random, so that a crowd does not come back to a restarted server all at once.
      const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 1.5 ** tries) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    clearWarning?.();
  }
}

/** Fetch and `read` a response, giving up after the timeout or on the signal. */
async function request(url, options, read, timeout, signal) {
  if (signal?.aborted) throw new Error("No longer wanted");
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { ...options, signal: controller.signal });
    // Anything without this header is from a proxy, which may say 404 while the server restarts.
    const status = response.headers.has("Earwitness") ? response.status : null;
    if (status in REFUSALS) throw new REFUSALS[status]();
    // An answer that was not taken (409) gets the current trial, like any other.
    if (!response.ok && status !== 409) throw new Error(response.statusText);
    return await read(response);
  } finally {
    clearTimeout(timer);
  }
}

/** Safe to repeat: the server stores nothing twice. */
export function post(url, body, warning) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return persist(() => request(url, options, (response) => response.json(), POST_TIMEOUT_MS), warning);
}

/** Decoded clips, downloaded one at a time in the order wanted, so that the first to play arrives first. */
export class Clips {
  #downloads = new Map();
  #queue = Promise.resolve();

  constructor(context) {
    this.context = context;
  }

  /** Download these, and drop all others. */
  want(urls) {
    for (const [url, download] of this.#downloads) {
      if (!urls.includes(url)) {
        download.controller.abort();
        this.#downloads.delete(url);
      }
    }
    urls.forEach((url) => this.get(url));
  }

  get(url) {
    if (!this.#downloads.has(url)) {
      const controller = new AbortController();
      const buffer = this.#queue.then(() => this.#download(url, controller.signal));
      this.#queue = buffer.catch(() => {});
      this.#downloads.set(url, { controller, buffer });
    }
    return this.#downloads.get(url).buffer;
  }

  #download(url, signal) {
    // The timeout grows, so that a long clip on a slow line gets through in the end.
    const attempt = async (tries) => {
      const read = (response) => response.arrayBuffer();
      return this.context.decodeAudioData(await request(url, {}, read, CLIP_TIMEOUT_MS * tries, signal));
    };
    return persist(attempt, "no clip", signal);
  }
}
