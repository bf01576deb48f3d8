// How long the reader needs for what has been told. Sentences queue up, each at the reader's speed.

/** Milliseconds a letter: what happened to oneself is read, and the rest is skimmed. */
const READ = 55;
const SKIMMED = 25;
/** However little or much a move leaves unread when it ends, in milliseconds. */
const SHORTEST = { own: 1500, other: 700 };
const LONGEST = { own: 7000, other: 2500 };

/** @param {string} words */
export function timeToRead(words) {
  return words.length * READ;
}

export class ReadingTime {
  #letters = 0;
  #until = 0;
  #ended = 0;

  /** @param {boolean} own Whether the move is about the reader. */
  constructor(own) {
    this.own = own;
  }

  /** @param {string} story All of the move that is on show so far. */
  follow(story) {
    const added = Math.max(0, story.length - this.#letters);
    this.#letters = story.length;
    this.#until = Math.max(this.#until, performance.now()) + added * (this.own ? READ : SKIMMED);
  }

  end() {
    const whose = this.own ? "own" : "other";
    this.#ended = performance.now();
    const unread = Math.min(LONGEST[whose], Math.max(SHORTEST[whose], this.#until - this.#ended));
    this.#until = this.#ended + (this.#letters ? unread : 0);
  }

  /** Milliseconds still needed. @param {number} haste @param {number} [most] Counted from the move's end. */
  left(haste, most = Number.POSITIVE_INFINITY) {
    return Math.max(0, this.#ended + Math.min(most, this.#until - this.#ended) / haste - performance.now());
  }
}
