// A step picked in advance, which is sent when the viewer's turn comes.

/** @import { Action, Position } from "../types.js" */
/** @import { Context } from "./context.js" */

import { t } from "../text/index.js";
import { toast } from "../widgets.js";
import { mySeats } from "./context.js";

const same = (/** @type {Action} */ one, /** @type {Action} */ other) =>
  Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

export class Ahead {
  /** @type {{step: Action, steps: Action[], grounds: string, seq: number} | null} As things stood when it was picked. */
  #plan = null;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  get picked() {
    return this.#plan?.step ?? null;
  }

  /** What the viewer may pick now, having seen their own last move out. */
  get offered() {
    const { feed, stage } = this.context;
    const [seat, position] = [this.#seat, stage.settled];
    if (seat === null || !position || stage.mode !== "live" || position.waiting.includes(seat)) return [];
    return feed.over || this.#movedSince(position.seq) ? [] : (this.#outlook(position)?.steps ?? []);
  }

  /** Null, or the same step again, takes it back. @param {Action | null} step */
  pick(step) {
    const { stage, redraw } = this.context;
    const outlook = stage.settled && this.offered.length > 0 && this.#outlook(stage.settled);
    const fresh = step && !(this.picked && same(step, this.picked));
    this.#plan = fresh && outlook ? { step, ...outlook, seq: stage.seq } : null;
    redraw();
  }

  /** Called on every change: sends the step, or drops it if it was picked for other circumstances. */
  mind() {
    const { feed, stage } = this.context;
    const { room } = feed;
    const plan = this.#plan;
    if (!plan) return;
    if (feed.over || this.#movedSince(plan.seq)) this.#plan = null;
    else if (this.#outlook(stage.mode === "live" ? (stage.settled ?? room) : room)?.grounds !== plan.grounds)
      this.#drop();
    else if (room.actions.length > 0 && (stage.current || stage.mode !== "live")) {
      // Any other choice, such as healing, has not been put to the viewer yet.
      const foreseen = room.actions.every((action) => plan.steps.some((step) => same(step, action)));
      if (!foreseen || !room.actions.some((action) => same(plan.step, action))) this.#drop();
      else feed.send(plan.step);
      this.#plan = null;
    }
  }

  #drop() {
    this.#plan = null;
    toast(t.ahead.dropped);
  }

  /** Friends at one screen pass it round, so none of them moves unseen. Nor does one whom a bot stands in for. */
  get #seat() {
    const { room } = this.context.feed;
    const [own, friend] = mySeats(room);
    return own && !friend && !own.stand_in && !room.paused ? own.seat : null;
  }

  /** @param {Position} position */
  #outlook(position) {
    const { feed, table } = this.context;
    const seat = this.#seat;
    return seat === null ? null : (table.outlook?.(position, feed.room, seat) ?? null);
  }

  /** By the clock, a bot or another screen too. @param {number} seq */
  #movedSince(seq) {
    const { feed } = this.context;
    const later = feed.backFrom(feed.room.seq, feed.room.seq - seq);
    return later.some((move) => feed.room.you.includes(move.seat ?? -1));
  }
}
