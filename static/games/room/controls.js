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

export class Controls {
  #resting = false;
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
      caption: linesOf(table, room, events)
        .slice(-3)
        .map((line) => line.sentence)
        .join(" "),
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

  /** Called on every change: makes the move that needs no asking, after a pause. */
  mindAutomatic() {
    const { feed, stage, table } = this.context;
    const { seq } = feed.room;
    const watching = stage.mode === "live" && !stage.current;
    if (watching || this.#automatic === seq || !table.automatic?.(feed.room)) return;
    this.#automatic = seq;
    setTimeout(() => {
      this.#automatic = 0;
      const action = feed.room.seq === seq && table.automatic?.(feed.room);
      if (action) feed.send(action);
    }, AUTOMATIC_DELAY);
  }

  /** @param {Action} action */
  #act(action) {
    const { feed, redraw } = this.context;
    if (this.#resting) return;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      redraw();
    }, GUARD);
    feed.send(action);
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
