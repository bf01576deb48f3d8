// What the table is drawn from, and the guards between a click and a move.

/** @import { Action, Frame, GameEvent, Move, Position } from "../types.js" */
/** @import { Context } from "./context.js" */

import { streaming } from "../boot.js";
import { h } from "../dom.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { button, nameOf } from "../widgets.js";
import { caption } from "./caption.js";
import { seatLabel } from "./company.js";
import { result } from "./ending.js";
import { linesOf } from "./log.js";
import { joinButton } from "./notices.js";

/** Buttons rest this long after a press or a change, so that a finger on its way finds none. */
const GUARD = 450;
/** An automatic move waits for its reader: at least this, and under a clock at most that. */
const AUTOMATIC = { least: 1100, clocked: 4000 };
/** How far back a table may look for each seat's latest turn. */
const RECENT = 40;

export class Controls {
  /** The move that the viewer last answered with a press of their own. */
  pressed = -1;
  /** Until when a tip that has just come up is being read. */
  tipReadAt = 0;
  #resting = 0;
  #automatic = { seq: 0, since: 0, timer: 0 };
  /** @type {{seat: number | null, actions: string} | null} What the buttons stood for when last drawn. */
  #offer = null;
  #changedUnderFinger = false;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** @returns {Frame} */
  frame() {
    const { feed, stage, table, redraw } = this.context;
    const { room } = feed;
    const position = /** @type {Position} */ (stage.current ? room : (stage.settled ?? room));
    const actions = stage.current ? room.actions : [];
    this.#mindOffer(position.to_act, actions);
    const ready = !this.#resting && feed.answered !== room.seq;
    const events = stage.playing?.told ?? stage.settled?.events ?? [];
    const act = (/** @type {Action} */ action) => ready && this.#act(action);
    const captionOf = (/** @type {GameEvent[]} */ told) =>
      caption(linesOf(table, room, told).map((line) => line.sentence));
    return {
      room,
      live: stage.mode === "live",
      position,
      settled: stage.settled,
      telling: stage.playing?.told ?? null,
      recent: this.#recent(),
      caption: captionOf(events),
      captionOf,
      actions,
      oddsOf: (action) => room.odds[actions.indexOf(action)] ?? null,
      press: (action) => ({
        type: "button",
        "data-action": action && Object.values(action).join(" "),
        "aria-disabled": String(!(action && ready)),
        onclick: () => action && act(action),
      }),
      guard: (work) => ({ "aria-disabled": String(!ready), onclick: () => ready && work() }),
      act,
      seatLabel: (seat) => seatLabel(this.context, seat),
      waitingFor: this.#waitingFor(position),
      redraw,
    };
  }

  /** Listeners for the table: a tap hurries it, while a scroll through a long story does not. */
  get touches() {
    const { stage } = this.context;
    return {
      onpointerdown: () => {
        this.#changedUnderFinger = false;
      },
      onpointerup: (/** @type {PointerEvent} */ { target }) => {
        // The tap must not also answer a question that has come up under it.
        if (stage.playing || stage.holding || this.#changedUnderFinger) this.#rest();
        const control = target instanceof Element && target.closest("button, a");
        if (control && stage.current) return;
        this.tipReadAt = 0;
        stage.skip();
      },
    };
  }

  /** The action that needs no asking. For an absent player it would pass as a sign of life. */
  get automatic() {
    const { feed, table } = this.context;
    const seat = feed.room.seats[feed.room.to_act ?? -1];
    if (!seat || seat.stand_in || feed.dozing.has(seat.seat)) return null;
    return table.automatic?.(feed.room) ?? null;
  }

  /** Called on every change: makes the move that needs no asking, once its reason has been read. */
  mindAutomatic() {
    const { feed, stage } = this.context;
    const { seq, deadline } = feed.room;
    clearTimeout(this.#automatic.timer);
    if ((stage.mode === "live" && !stage.current) || !this.automatic) return;
    const now = performance.now();
    if (this.#automatic.seq !== seq) this.#automatic = { seq, since: now, timer: 0 };
    const { since } = this.#automatic;
    this.#automatic.timer = setTimeout(
      () => this.#actOnceRead(deadline ? since + AUTOMATIC.clocked : Number.POSITIVE_INFINITY),
      since + AUTOMATIC.least - now,
    );
  }

  /** @param {number} latest */
  #actOnceRead(latest) {
    const { feed, stage } = this.context;
    const now = performance.now();
    const left = Math.min(latest - now, Math.max(stage.unread, this.tipReadAt - now));
    const action = this.automatic;
    if (left >= 1 && !document.hidden) {
      this.#automatic.timer = setTimeout(() => this.#actOnceRead(latest), left);
    } else if (action) {
      // A refusal must not be met with the same move at once.
      this.#automatic.since = now;
      feed.send(action);
      this.context.redraw();
    }
  }

  /** @param {Action} action */
  #act(action) {
    if (this.#resting) return;
    const { feed } = this.context;
    this.pressed = feed.room.seq;
    this.#rest();
    feed.send(action);
  }

  /** Buttons rest when they change, unless that is the same seat's answer to its own press.
   * @param {number | null} seat @param {Action[]} offered */
  #mindOffer(seat, offered) {
    const { stage } = this.context;
    const [before, actions] = [this.#offer, JSON.stringify(offered)];
    this.#offer = { seat, actions };
    if (!before || (before.seat === seat && before.actions === actions)) return;
    this.#changedUnderFinger = true;
    const expected = before.seat === seat && stage.front <= this.pressed + 1;
    if (!expected) this.#rest();
  }

  /** @returns {Move[]} */
  #recent() {
    const { feed, stage } = this.context;
    const moves = stage.playing ? [{ ...stage.playing.move, events: stage.playing.told }] : [];
    for (let seq = stage.seq; moves.length < RECENT; seq--) {
      const move = feed.moves.get(seq);
      if (!move) break;
      moves.push(move);
    }
    return moves;
  }

  #rest() {
    const { redraw } = this.context;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      this.#resting = 0;
      redraw();
    }, GUARD);
    redraw();
  }

  /** @param {Position} position */
  #waitingFor(position) {
    const { feed, stage } = this.context;
    const { room } = feed;
    if (stage.mode !== "live") {
      const label = feed.over ? t.timeline.toEnd : t.timeline.toLive(stage.waiting);
      const back = button(label, () => stage.show(room.seq), { class: "primary", id: "to-live" });
      return h("div.idle", null, h("p", null, t.timeline.past), !streaming && back);
    }
    if (stage.current && feed.over) return result(this.context);
    const deciding =
      stage.current && position.to_act !== null && isolated(nameOf(room.seats[position.to_act]));
    const words = room.paused ? t.room.paused : deciding && t.room.waitingFor(deciding);
    const hint = stage.holding && !streaming && t.story.hurry;
    return h("div.idle", null, h("p", null, words || hint), !streaming && joinButton(this.context));
  }
}
