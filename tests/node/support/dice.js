/** Seeded choices (a 32-bit linear congruential generator), so that a failure can be repeated. */
export class Dice {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** One of the rows, each as likely as its `weight`. */
  pickWeighted(rows) {
    let roll = this.below(rows.reduce((sum, row) => sum + row.weight, 0));
    for (const row of rows) {
      roll -= row.weight;
      if (roll < 0) return row;
    }
    throw new Error("no row has any weight");
  }
}
