// The live region, which tells each move once and in order, however the viewer steps about.

/** @import { Move } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { find } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { roomAt } from "../seats.js";
import { spoken } from "./log.js";
import { opensTurn } from "./stage.js";
import { verdict } from "./verdict.js";

const MOST_KEPT = 30;

export class Voice {
  /** @type {Set<number>} */
  #told = new Set();

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    /** Every later move is news, even if the viewer jumps over it. */
    this.reached = context.feed.room.seq;
  }

  /** @param {Move} [played] A move that has just been played out, perhaps in a replay. */
  keepUp(played) {
    const { feed, stage } = this.context;
    while (this.reached < stage.seq) this.#say(feed.moves.get(++this.reached));
    this.#say(played);
  }

  /** @param {Move | undefined} move */
  #say(move) {
    if (!move || this.#told.has(move.seq)) return;
    this.#told.add(move.seq);
    const { feed, table, stage } = this.context;
    const room = roomAt(feed.room, move.seq);
    const asked = room.actions.length > 0 && this.#asks(move);
    // Five rivals' stories in full would keep a listener from their own choice.
    const gist = stage.featured !== move.seq && stage.inBackground(move) && table.gist?.(move, room);
    const ending = move.to_act === null ? verdict(room) : asked ? `${t.yourTurn}.` : "";
    const line = document.createElement("p");
    line.dataset.seq = String(move.seq);
    line.textContent = `${gist || spoken(table, room, move)} ${ending}`;
    const region = find("#voice");
    region.append(line);
    while (region.children.length > MOST_KEPT) region.firstChild?.remove();
  }

  /** Whether the viewer's present choice came with this move. @param {Move} move */
  #asks(move) {
    const { feed, stage } = this.context;
    const { seq, you } = feed.room;
    if (!stage.together) return move.seq === seq;
    const brings = (/** @type {Move} */ each) => opensTurn(each) || you.includes(each.seat ?? -1);
    return feed.backFrom(seq).find(brings)?.seq === move.seq;
  }
}
