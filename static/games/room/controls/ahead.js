// A step picked in advance, which is sent when the viewer's turn comes.

/** @import { Action, Position } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { isSameAction, mySeats } from "../../lib/rooms.js";
import { t } from "../../text/index.js";
import { toast } from "../../ui/widgets.js";

export class Ahead {
  /** @type {Map<number, {step: Action, steps: Action[], grounds: string, seq: number}>} By seat, as things stood when it was picked. */
  #plans = new Map();
  #timer = 0;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** Whose step is being picked. Friends at one screen pick in the order of their seats. */
  get seat() {
    const { settled } = this.context.stage;
    const able = this.#seats.filter((seat) => settled && this.#outlook(settled, seat));
    return able.find((seat) => !this.#plans.has(seat)) ?? able.at(-1) ?? null;
  }

  get picked() {
    return this.#plans.get(this.seat ?? -1)?.step ?? null;
  }

  /** What the viewer may pick now, having seen their own last move out. */
  get offered() {
    const { feed, stage } = this.context;
    const [seat, position] = [this.seat, stage.settled];
    if (seat === null || !position || stage.mode !== "live" || feed.over) return [];
    const busy = this.#seats.some(
      (own) => position.waiting.includes(own) || this.#movedSince(position.seq, own),
    );
    return busy ? [] : (this.#outlook(position, seat)?.steps ?? []);
  }

  /** Null, or the same step again, takes back all that this screen has picked. @param {Action | null} step */
  pick(step) {
    const { stage, redraw } = this.context;
    const seat = this.seat ?? -1;
    const outlook = stage.settled && this.offered.length > 0 && this.#outlook(stage.settled, seat);
    const fresh = step && !(this.picked && isSameAction(step, this.picked));
    if (fresh && outlook) this.#plans.set(seat, { step, ...outlook, seq: stage.seq });
    else this.#plans.clear();
    redraw();
  }

  /** Called on every change: sends a step, or drops it if it was picked for other circumstances. */
  mind() {
    const { feed, stage } = this.context;
    const { room } = feed;
    clearTimeout(this.#timer);
    const position = stage.mode === "live" ? (stage.settled ?? room) : room;
    for (const [seat, plan] of this.#plans) {
      const asked = room.to_act === seat && room.actions.length > 0 && !stage.behind;
      // Any other choice, such as healing, has not been put to the viewer yet.
      const foreseen = room.actions.every((action) => plan.steps.some((step) => isSameAction(step, action)));
      if (feed.over || this.#movedSince(plan.seq, seat)) this.#plans.delete(seat);
      else if (this.#outlook(position, seat)?.grounds !== plan.grounds) this.#drop(seat);
      else if (asked && !(foreseen && room.actions.some((action) => isSameAction(plan.step, action))))
        this.#drop(seat);
      else if (asked) this.#send(seat, plan.step);
    }
  }

  /** A friend's story is left up until it has been read, unless a clock runs. @param {number} seat @param {Action} step */
  #send(seat, step) {
    const { feed, stage } = this.context;
    if (this.#seats.length > 1 && stage.pacing.unread >= 1 && !feed.room.deadline) {
      this.#timer = setTimeout(() => this.mind(), stage.pacing.unread);
    } else {
      feed.send(step);
      this.#plans.delete(seat);
    }
  }

  /** @param {number} seat */
  #drop(seat) {
    this.#plans.delete(seat);
    toast(t.ahead.dropped);
  }

  /** One whom a bot stands in for does not move unseen. */
  get #seats() {
    const { room } = this.context.feed;
    return room.paused ? [] : mySeats(room).flatMap((own) => (own.stand_in ? [] : own.seat));
  }

  /** @param {Position} position @param {number} seat */
  #outlook(position, seat) {
    const { feed, table } = this.context;
    return (this.#seats.includes(seat) && table.outlook?.(position, feed.room, seat)) || null;
  }

  /** By the clock, a bot or another screen too. @param {number} seq @param {number} seat */
  #movedSince(seq, seat) {
    const { feed } = this.context;
    return feed.backFrom(feed.room.seq, feed.room.seq - seq).some((move) => move.seat === seat);
  }
}
