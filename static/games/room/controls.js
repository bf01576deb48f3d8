// What the table is drawn from, and the guards between a click and a move.

/** @import { Action, Frame, Position } from "../types.js" */
/** @import { Context } from "./context.js" */

import { streaming } from "../boot.js";
import { h } from "../dom.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { button, nameOf } from "../widgets.js";
import { seatLabel } from "./company.js";
import { result } from "./ending.js";
import { linesOf } from "./log.js";
import { joinButton } from "./notices.js";

/** Buttons rest this long after a move, so that the end of a double click finds none. */
const GUARD = 450;
const AUTOMATIC_DELAY = 1100;

const LONG_CAPTION = 125;

/** The whole story of a move. A long one is set smaller, and scrolls if it must. @param {string[]} sentences */
function caption(sentences) {
  const words = sentences.join(" ");
  const long = words.length > LONG_CAPTION;
  return h("div.words", { class: long && "long", tabindex: 0 }, h("p", null, words));
}

export class Controls {
  #resting = 0;
  #automatic = 0;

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
    const ready = !this.#resting && feed.answered !== room.seq;
    const events = stage.playing?.told ?? stage.settled?.events ?? [];
    const act = (/** @type {Action} */ action) => ready && this.#act(action);
    return {
      room,
      position,
      settled: stage.settled,
      telling: stage.playing?.told ?? null,
      caption: caption(linesOf(table, room, events).map((line) => line.sentence)),
      actions,
      oddsOf: (action) => room.odds[actions.indexOf(action)] ?? null,
      press: (action) => ({
        type: "button",
        "data-action": action && Object.values(action).join(" "),
        "aria-disabled": String(!(action && ready)),
        onclick: () => action && act(action),
      }),
      act,
      seatLabel: (seat) => seatLabel(this.context, seat),
      waitingFor: this.#waitingFor(position),
      redraw,
    };
  }

  /** The press that skips must not also answer a question that it has only just uncovered. */
  skip() {
    const { stage } = this.context;
    if (stage.playing) this.#rest();
    stage.skip();
  }

  /** The action that needs no asking. For an absent player it would pass as a sign of life. */
  get automatic() {
    const { feed, table } = this.context;
    const seat = feed.room.seats[feed.room.to_act ?? -1];
    if (!seat || seat.stand_in || feed.dozing.has(seat.seat)) return null;
    return table.automatic?.(feed.room) ?? null;
  }

  /** Called on every change: makes the move that needs no asking, after a pause. */
  mindAutomatic() {
    const { feed, stage } = this.context;
    const { seq } = feed.room;
    const watching = stage.mode === "live" && !stage.current;
    if (watching || this.#automatic === seq || !this.automatic) return;
    this.#automatic = seq;
    setTimeout(() => {
      this.#automatic = 0;
      const action = feed.room.seq === seq && this.automatic;
      if (action) feed.send(action);
    }, AUTOMATIC_DELAY);
  }

  /** @param {Action} action */
  #act(action) {
    if (this.#resting) return;
    this.#rest();
    this.context.feed.send(action);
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
    return h("div.idle", null, h("p", null, words), !streaming && joinButton(this.context));
  }
}
