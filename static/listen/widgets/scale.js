// A rating on a scale of words. It is heard and answered as buttons are, but its steps have an order.

import { Buttons } from "./buttons.js";

export class Scale extends Buttons {
  /** From the worst to the best, so that on a scale of 1 to 5 each key is its own rating. */
  arrange(choices) {
    const signed = choices.some(([, { value }]) => value < 0);
    const numeral = new Intl.NumberFormat("en", { signDisplay: signed ? "exceptZero" : "auto" });
    return choices.reverse().map(([index, choice]) => [index, { ...choice, numeral: numeral.format(choice.value) }]);
  }
}
