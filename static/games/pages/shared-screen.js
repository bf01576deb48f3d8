// The screen that a whole room looks at (`?view=stream`): how to join, who has come, and on to the rematch.

/** @import { Seat } from "../lib/types.js" */
/** @import { Context } from "../room/context.js" */

import { page } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { eveningScore } from "../room/replay/podium.js";
import { invitation } from "../room/setup/invite.js";
import { t } from "../text/index.js";
import { words } from "../text/podium-en.js";
import { named } from "../ui/widgets.js";

/** In ms: the podium stays up for so long, however soon a rematch is called. */
const PODIUM = 12_000;

/** Before the start. @param {Context} context */
export function gathering({ game, client, feed, invite }) {
  const { room } = feed;
  const sitter = (/** @type {Seat} */ seat) =>
    h(
      "li",
      { key: seat.id, class: [`seat-${seat.seat}`, seat.expected && "expected"] },
      client.portrait(seat.character),
      h("b", null, named(seat)),
      h("small", null, seat.expected ? words.expected : game.words.nouns[seat.character].name),
    );
  const free = !room.match && room.seats.length < game.max_seats;
  const way = invite
    ? h(
        "figure",
        null,
        h("img", { src: invite.qr, alt: "" }),
        h(
          "figcaption",
          null,
          h("b", null, words.scan),
          h("small", null, invite.url.replace(/^\w+:\/\//, "")),
        ),
      )
    : invitation(null);
  return h(
    "div.shared-screen",
    null,
    page.admits_newcomers ? way : h("figure", null, t.invite.noNewcomers),
    h(
      "section",
      null,
      h("h1", null, game.title),
      h(
        "ul.comers",
        { "aria-label": words.come },
        room.seats.map(sitter),
        free && h("li.free", { key: "free" }, h("span.medallion"), h("small", null, words.freeSeat)),
      ),
      eveningScore(room),
    ),
  );
}

/** Takes the screen on to the rematch, and back again if that is called off before it starts. */
export class Follower {
  #timer = 0;
  /** When the podium has been up long enough. One that was there from the first need not stay. */
  #shownUntil = 0;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** Called on every change. */
  mind() {
    const { feed, stage } = this.context;
    const { id, rematch, match, status, seq } = feed.room;
    clearTimeout(this.#timer);
    if (!feed.over || (seq > 0 && !stage.current && stage.settled))
      this.#shownUntil = Number.POSITIVE_INFINITY;
    else this.#shownUntil = Math.min(this.#shownUntil, performance.now() + (seq ? PODIUM : 0));
    const next = rematch ?? match?.next;
    const back = status === "abandoned" && seq === 0 && new URLSearchParams(location.search).get("after");
    const path = next ? `${next}?view=stream&after=${id}` : back && `${encodeURIComponent(back)}?view=stream`;
    if (path && Number.isFinite(this.#shownUntil))
      this.#timer = setTimeout(
        () => location.replace(`/rooms/${path}`),
        this.#shownUntil - performance.now(),
      );
  }
}
