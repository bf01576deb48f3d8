// Each hunter's sheet.

/** @import { Frame, GameEvent, Json } from "../../games/lib/types.js" */

import { streaming } from "../../games/lib/boot.js";
import { h, icon, meaning } from "../../games/lib/dom.js";
import { isOver } from "../../games/lib/rooms.js";
import { signed } from "../../games/text/format.js";
import { openDialog } from "../../games/ui/widgets.js";
import { figure, nouns } from "../art/index.js";
import { text as chase } from "../text/chase-en.js";
import { t } from "../text/index.js";
import { litSeat, together } from "./following.js";

/** @type {Frame} The latest, from which an open sheet is kept up to date. */
let latest;
let redrawOpenSheet = () => {};

/** @param {"life" | "strength" | "agility" | "points" | "renown"} name @param {number} value @param {number} [bonus] */
export function stat(name, value, bonus) {
  return h(
    "span.stat",
    { class: name, title: t.figures[name] },
    icon(name),
    h("span.unseen", null, t.figures[name], " "),
    h("b", null, value),
    bonus && h("b.bonus", null, `+${bonus}`),
  );
}

/** @param {Json} hunter */
function companions(hunter) {
  return Object.entries(t.sheet.companions).map(
    ([id, label]) => hunter[id] && figure(id, { key: id, ...meaning(label) }),
  );
}

/** A tile for each hunter. Together they are one button, which opens them in full. @param {Frame} frame */
export function sheets(frame) {
  latest = frame;
  redrawOpenSheet();
  const seats = seatsOf(frame);
  return h(
    "div.sheets",
    { class: seats.length > 3 && "crowded", vars: { seats: seats.length } },
    h(
      "ul",
      { "aria-label": t.sheet.label },
      seats.map((seat) => sheet(frame, seat)),
    ),
    !streaming && h("button.opener", { type: "button", "aria-label": t.sheet.open, onclick: openSheets }),
  );
}

/** @param {Frame} frame @returns {number[]} */
function seatsOf({ position }) {
  return [...position.state.hunters.keys()];
}

async function openSheets() {
  await openDialog(t.sheet.label, ({ redraw }) => {
    redrawOpenSheet = redraw;
    return seatsOf(latest).map((seat) =>
      h("div.particulars", { class: `seat-${seat}` }, particulars(latest, seat)),
    );
  });
  redrawOpenSheet = () => {};
}

/** @param {Frame} frame @param {number} seat */
function particulars(frame, seat) {
  const { position, seatLabel } = frame;
  const hunter = position.state.hunters[seat];
  if (!hunter)
    return [
      h("span.medallion", null, icon("flag")),
      h("h2", null, seatLabel(seat)),
      h("p.fate", null, fate(frame, seat)),
    ];
  return [
    figure(hunter.role, { role: "img", "aria-label": nouns[hunter.role].name }),
    h("h2", null, seatLabel(seat), h("small", null, nouns[hunter.role].name, " · ", hunter.at)),
    h("p.stats", null, figuresOf(position.state, seat, changesOf(frame, seat))),
    !isOver(position) && h("p.quest", null, quest(position.state, seat)),
  ];
}

/** @param {Frame} frame @param {number} seat */
function sheet(frame, seat) {
  const { position, room } = frame;
  const hunter = position.state.hunters[seat];
  const changes = changesOf(frame, seat);
  const classes = {
    own: room.you.includes(seat),
    active: together(room) && frame.live ? position.waiting.includes(seat) : litSeat(frame) === seat,
    hurt: changes.some((change) => change.by < 0 && change.figure !== "points"),
    gone: !hunter,
    leading: hunter?.unicorn,
  };
  return h(
    "li.sheet",
    { key: seat, class: [`seat-${seat}`, ...Object.entries(classes).map(([name, holds]) => holds && name)] },
    h("div", null, particulars(frame, seat)),
    changes.map(splash),
  );
}

/** Those that the move being played out has told so far. @param {Frame} frame @param {number} seat */
function changesOf({ telling }, seat) {
  return (telling ?? []).filter((event) => event.type === "changed" && event.seat === seat && event.by);
}

/** With their companions. @param {Json} state @param {number} seat @param {GameEvent[]} [changes] Since that state. */
export function figuresOf({ hunters, leading, renown }, seat, changes = []) {
  const hunter = hunters[seat];
  const now = (/** @type {string} */ name) =>
    changes.findLast((change) => change.figure === name)?.now ?? hunter[name];
  const bonus = hunter.unicorn ? leading.bonus : undefined;
  return [
    stat("life", now("life")),
    stat("strength", now("strength"), bonus),
    stat("agility", now("agility"), bonus),
    stat("points", now("points")),
    renown && stat("renown", renown[seat].now),
    companions(hunter),
  ];
}

/** Why a seat has no hunter. @param {Frame} frame @param {number} seat */
function fate(frame, seat) {
  const { state, waiting } = frame.position;
  if (state.resigned.includes(seat)) return t.sheet.resigned;
  if (isOver(frame.position)) return t.sheet.fallenForGood;
  return waiting.includes(seat) ? t.sheet.choosing : t.sheet.fallen;
}

/** What stands between the hunter and the Unicorn. @param {Json} state @param {number} seat */
function quest({ delayed, leading, points_wanted, pursuit, renown }, seat) {
  if (delayed.includes(seat)) return h("b", null, t.sheet.delayed);
  if (leading?.seat === seat) return t.sheet.goHome(leading.way.length);
  if (pursuit) return chase.prospects[pursuit[seat].prospect];
  if (leading) return t.sheet.taken;
  const wanted = points_wanted[seat];
  const next = renown?.[seat].next;
  return [
    wanted ? t.sheet.needs(wanted) : t.sheet.ready,
    next && h("span.aside", null, " ", chase.toNextRenown(next)),
  ];
}

/** @param {GameEvent} change @param {number} index */
function splash(change, index) {
  return h(
    "span.splash",
    { key: `splash ${index}`, class: change.by < 0 && "bad", "aria-hidden": "true" },
    signed(change.by),
    icon(change.figure),
  );
}
