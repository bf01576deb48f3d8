// A game's review: the verdicts over the graph, then one player's decisions and throws.

/** @import { ReviewContext } from "./types.js" */

import { h } from "../lib/dom.js";
import { ownSeat } from "../lib/rooms.js";
import { roomAt } from "../room/seats.js";
import { t } from "../text/index.js";
import { attempt, choice, named, nameInText, seatMark } from "../ui/widgets.js";
import { amount, gain, signOf } from "./amounts.js";
import { Graph } from "./graph.js";
import { lessonsCard, mainLesson } from "./lessons.js";
import { moveLink, storyOf } from "./moves.js";
import { verdicts } from "./verdicts.js";

export class ReviewPanel {
  #chosen = 0;
  #graph;

  /** @param {ReviewContext} context */
  constructor(context) {
    this.context = context;
    this.#graph = new Graph(context);
    const { room } = context.feed;
    const firstPerson = room.seats.find((seat) => !seat.bot)?.seat;
    attempt(() => this.#choose(ownSeat(room) ?? firstPerson ?? 0))(new Event("choose"));
  }

  draw() {
    const { review, reviewer, feed } = this.context;
    const { seats } = feed.room;
    /** @type {Parameters<typeof choice<number>>[1]} */
    const players = seats.map((seat) => [
      seat.seat,
      h("span.seat-label", null, seatMark(seat.seat), named(seat)),
    ]);
    return h(
      "div.review",
      null,
      h("link", { rel: "stylesheet", href: reviewer.styles }),
      h(
        "section.card.overview",
        null,
        h("h3", null, t.review.title),
        verdicts(this.context),
        this.#graph.draw(this.#chosen),
        h("small", null, t.review.method[review.unit], " ", reviewer.caveat?.(feed.room)),
      ),
      seats.length > 1 && choice(t.review.whose, players, this.#chosen, (seat) => this.#choose(seat)),
      lessonsCard(this.context, this.#chosen),
      this.#throwsCard(),
    );
  }

  lesson() {
    return mainLesson(this.context, this.#chosen);
  }

  /** The moves tell who decided, and what the dice did. @param {number} seat */
  async #choose(seat) {
    const { review, feed, redraw } = this.context;
    const { mistakes, throws } = review.seats[seat];
    this.#chosen = seat;
    redraw();
    await Promise.all([...mistakes, ...throws].map(({ seq }) => feed.move(seq).then(redraw)));
  }

  #throwsCard() {
    const { review, reviewer, feed } = this.context;
    const { unit, seats } = review;
    const items = seats[this.#chosen].throws.map(({ seq, seat, swing }) => {
      const [gained, own, move] = [gain(swing, unit) > 0, seat === this.#chosen, feed.moves.get(seq)];
      const size = h("b.swing", { class: gained ? "gained" : "cost" }, signOf(swing), amount(swing, unit));
      const thrower =
        !own &&
        h(
          "em.thrower",
          null,
          seatMark(seat),
          t.review.throws.by(nameInText(roomAt(feed.room, seq).seats[seat])),
        );
      // What a rival's throw takes from this seat, it gives to them.
      const remark = move && reviewer.oddLuck?.(move, gained === own, feed.room);
      const told = h("span", null, thrower, storyOf(this.context, seq));
      return h(
        "li",
        { key: seq },
        moveLink(this.context, seq, size, told),
        remark && h("p.remark", null, remark),
      );
    });
    return h(
      "section.card.throws",
      null,
      h("h3", null, t.review.throws.title),
      items.length ? h("ol", null, items) : h("p.empty", null, t.review.throws.none),
    );
  }
}
