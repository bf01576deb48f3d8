// What the table is drawn from, and the guards between a click and a move.

/** @import { Action, Frame, GameEvent, Move, Position } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */
/** @import { Sent } from "../feed.js" */

import { streaming } from "../../lib/boot.js";
import { h } from "../../lib/dom.js";
import { ownSeat } from "../../lib/rooms.js";
import { t } from "../../text/index.js";
import { DOUBLE_TAP } from "../../ui/taps.js";
import { button, nameInText } from "../../ui/widgets.js";
import { seatLabel } from "../people/roster.js";
import { result } from "../replay/ending.js";
import { roomAt } from "../seats.js";
import { caption } from "../stage/caption.js";
import { linesOf } from "../stage/log.js";
import { Ahead } from "./ahead.js";
import { joinButton } from "./callouts.js";

/** An automatic move waits for its reader: at least this, and under a clock at most that. */
const AUTOMATIC = { least: 1100, clocked: 4000 };

export class Controls {
  /** The move that the viewer last answered with a press of their own. */
  pressed = -1;
  /** Until when a tip that has just come up is being read. */
  tipReadAt = 0;
  #resting = 0;
  #reading = 0;
  #pressedAt = Number.NEGATIVE_INFINITY;
  /** @type {Sent | null} What that press sent. */
  #sent = null;
  #automatic = { seq: 0, since: 0, timer: 0 };
  /** @type {{seat: number | null, actions: string, waits: boolean} | null} What the buttons stood for when last drawn. */
  #offer = null;
  #changedUnderFinger = false;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.ahead = new Ahead(context);
  }

  /** @returns {Frame} */
  frame() {
    const { feed, stage, table, chances, redraw } = this.context;
    const room = stage.mode === "live" ? feed.room : roomAt(feed.room, stage.front);
    const standing = chances.shown;
    const position = /** @type {Position} */ (stage.current ? room : (stage.settled ?? room));
    const actions = stage.current ? room.actions : [];
    const steps = this.ahead.offered;
    this.#mindOffer(position.to_act, actions, steps);
    const ready = !this.#resting && !feed.inFlight;
    const events = stage.playing?.told ?? stage.settled?.events ?? [];
    const act = (/** @type {Action} */ action) => ready && this.#act(action);
    const captionOf = (/** @type {GameEvent[]} */ told, seq = stage.front) =>
      caption(linesOf(table, roomAt(feed.room, seq), told).map((line) => line.sentence));
    const idle = this.#idle(position);
    return {
      room,
      live: stage.mode === "live",
      position,
      settled: stage.settled,
      telling: stage.playing?.told ?? null,
      held: stage.spotlight.held,
      standing: standing?.outdated ? null : standing,
      publicOdds: (seat) => position.public_odds.find((each) => each.seat === seat) ?? null,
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
      guard: (work) => ({
        "aria-disabled": String(!ready),
        onclick: (/** @type {Event} */ event) => ready && work(event),
      }),
      act,
      ahead: { seat: this.ahead.seat, steps, picked: this.ahead.picked, pick: (step) => this.#pick(step) },
      seatLabel: (seat) => seatLabel(this.context, seat),
      waitingFor:
        stage.current && feed.over
          ? result(this.context)
          : h("div.idle", null, h("p", { class: idle.reel && "reel" }, idle.words), idle.buttons),
      idle,
      unread: this.#mindReading(),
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
        if (target instanceof Element && target.closest("[data-meanwhile]")) return;
        // The tap must not also answer a question that has come up under it.
        if (stage.playing || stage.holding || this.#changedUnderFinger) this.#rest();
        const control = target instanceof Element && target.closest("button, a");
        if (control && stage.current) return;
        this.tipReadAt = 0;
        // A tap that comes just too late to throw must not cut the throw short.
        const { held } = stage.spotlight;
        if (held?.own && held.phase !== "landed") stage.letFly();
        else stage.skip();
      },
    };
  }

  /** The action that needs no asking. */
  get automatic() {
    const { feed, table } = this.context;
    return feed.isAway(feed.room.to_act) ? null : (table.automatic?.(feed.room) ?? null);
  }

  /** Called on every change: makes the move that needs no asking, once its reason has been read. */
  mindAutomatic() {
    const { feed, stage } = this.context;
    const { seq, deadline } = feed.room;
    clearTimeout(this.#automatic.timer);
    if (stage.behind || !this.automatic) return;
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
    const left = Math.min(latest - now, Math.max(stage.pacing.unread, this.tipReadAt - now));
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
    [this.pressed, this.#pressedAt] = [feed.room.seq, performance.now()];
    this.#rest();
    this.#sent = feed.send(action);
  }

  /** The second tap of a pair must not pick what has come up under it. @param {Action | null} step */
  #pick(step) {
    if (performance.now() - this.#pressedAt < DOUBLE_TAP) return;
    this.pressed = this.context.feed.room.seq;
    const { seat } = this.ahead;
    this.ahead.pick(step);
    if (seat !== this.ahead.seat) this.#pressedAt = performance.now();
  }

  /** Buttons rest when they change, unless that is the same seat's answer to its own press.
   * With all together, steps to pick in advance lie where the same actions will, so nothing changes.
   * @param {number | null} asked @param {Action[]} offered @param {Action[]} steps */
  #mindOffer(asked, offered, steps) {
    const { feed, stage } = this.context;
    const before = this.#offer;
    const waits = stage.together && offered.length === 0;
    const seat = waits ? (before?.seat ?? ownSeat(feed.room) ?? null) : asked;
    const shown = (waits ? steps : offered).map((each) => JSON.stringify(each));
    const actions = stage.mode === "live" ? String(shown.sort()) : "the way back to live";
    this.#offer = { seat, actions, waits };
    if (!before || (before.seat === seat && before.actions === actions)) return;
    this.#changedUnderFinger = true;
    const answered = this.#sent !== null && stage.featured <= (this.#sent.answer ?? this.#sent.seq + 1);
    const expected = stage.together ? !before.actions || (answered && !before.waits) : answered;
    if (before.seat !== seat || !expected) this.#rest();
  }

  /** The move whose story is still being read. The table is drawn again once it has been. */
  #mindReading() {
    const { stage, redraw } = this.context;
    const left = stage.pacing.unread;
    clearTimeout(this.#reading);
    if (left >= 1) this.#reading = setTimeout(redraw, left);
    return left >= 1 ? stage.featured : null;
  }

  /** @returns {Move[]} */
  #recent() {
    const { feed, stage } = this.context;
    const playing = stage.playing ? [{ ...stage.playing.move, events: stage.playing.told }] : [];
    return [...playing, ...feed.backFrom(stage.seq)];
  }

  #rest() {
    const { redraw } = this.context;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      this.#resting = 0;
      redraw();
    }, DOUBLE_TAP);
    redraw();
  }

  /** @param {Position} position */
  #idle(position) {
    const { feed, stage } = this.context;
    const { room } = feed;
    if (stage.mode !== "live") {
      const label = feed.over ? t.timeline.toEnd : t.timeline.toLive(stage.waiting);
      const back = button(label, () => stage.show(room.seq), { class: "primary", id: "to-live" });
      const where = stage.reel ? t.highlights.progress(stage.reel.at, stage.reel.of) : t.timeline.past;
      return { words: where, reel: stage.reel !== null, buttons: !streaming && back };
    }
    const alone = stage.current && !stage.together && position.to_act !== null;
    const deciding = alone && nameInText(room.seats[position.to_act ?? 0]);
    const words = room.paused ? t.room.paused : deciding && t.room.waitingFor(deciding);
    const hint = stage.holding && !streaming && t.story.hurry;
    return { words: words || hint || "", buttons: !streaming && joinButton(this.context) };
  }
}
