// A rating on a scale of words. It is heard and answered as buttons are, but its steps have an order.

import { Buttons } from "./buttons.js";

// For a scale from -3 to +3, where the key 1 would be taken to mean +1. They lie in a row on most layouts.
const LETTERS = "SDFGHJK";

export class Scale extends Buttons {
  /** From the worst to the best, so that on a scale of 1 to 5 each key is its own rating. */
  static arrange(choices) {
    const signed = choices.some(({ value }) => value < 0);
    const steps = choices.map((choice, index) => {
      const { value } = choice;
      const numeral = (signed ? ["−", "", "+"][Math.sign(value) + 1] : "") + Math.abs(value);
      return { ...choice, index, numeral, key: signed ? LETTERS.at(-1 - index) : numeral };
    });
    return steps.reverse();
  }
}
