// What a listener has done in a trial that is not yet answered. The browser keeps it through a reload.

export class Draft {
  #home;

  constructor(home, { attempt, step, clips }) {
    this.#home = home;
    this.place = `${attempt}/${step}`;
    this.plays = clips.map(() => 0);
    const kept = storage((store) => JSON.parse(store.getItem(home)));
    if (kept?.place === this.place) Object.assign(this, kept);
  }

  save() {
    storage((store) => store.setItem(this.#home, JSON.stringify(this)));
  }

  countPlay(index) {
    this.plays[index]++;
    this.save();
  }

  static forget(home) {
    storage((store) => store.removeItem(home));
  }
}

/** A browser may forbid storage. The test works without it. */
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
