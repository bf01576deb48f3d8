// Each hunter's sheet.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Frame, GameEvent, Json } from "../../games/lib/types.js" */

import { h, icon } from "../../games/lib/dom.js";
import { isOver, ownSeat } from "../../games/lib/rooms.js";
import { signed } from "../../games/text/format.js";
import { nameOf, openDialog } from "../../games/ui/widgets.js";
import { figure, nouns, tables } from "../art/index.js";
import { t } from "../text/index.js";
import { litSeat, seatInSight, together } from "./following.js";

const FULL_LIFE = tables.characters[0].life;
const cramped = matchMedia("(width < 700px), (height < 760px)");
/** @type {Frame} The latest, from which an open sheet is kept up to date. */
let latest;
let redrawOpenSheet = () => {};

/** @param {"life" | "strength" | "agility" | "points"} name @param {number} value @param {number} [bonus] */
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
export function companions(hunter) {
  return Object.entries(t.sheet.companions).map(
    ([id, label]) => hunter[id] && figure(id, { key: id, role: "img", "aria-label": label, title: label }),
  );
}

/** @param {Frame} frame */
export function sheets(frame) {
  const { room, position } = frame;
  latest = frame;
  redrawOpenSheet();
  const inSight = seatInSight(frame);
  const chief = !frame.live || room.you.includes(inSight) ? inSight : (ownSeat(room) ?? inSight);
  /** @type {(Json | null)[]} */
  const hunters = position.state.hunters;
  const crowded = hunters.length > 3;
  const size = (/** @type {number} */ seat) =>
    seat === chief ? "chief" : crowded || cramped.matches ? "brief" : "";
  return h(
    "ul.sheets",
    { "aria-label": t.sheet.label, class: crowded && "crowded" },
    hunters.map((_, seat) => sheet(frame, seat, size(seat))),
  );
}

/** A hunter in full, apart from the row of sheets. @param {Frame} frame @param {number} seat */
export function particulars(frame, seat) {
  const { state } = frame.position;
  const hunter = state.hunters[seat];
  if (!hunter) return h("p", null, fate(frame, seat));
  return h(
    "div.particulars",
    { class: `seat-${seat}` },
    figure(hunter.role),
    h("b", null, nouns[hunter.role].name, " · ", hunter.at),
    figures(frame, seat),
    !isOver(frame.position) && h("p.quest", null, quest(state, seat)),
  );
}

/** @param {string} name @param {number} seat */
async function openSheet(name, seat) {
  await openDialog(name, ({ redraw }) => {
    redrawOpenSheet = redraw;
    return particulars(latest, seat);
  });
  redrawOpenSheet = () => {};
}

/** @param {Frame} frame @param {number} seat @param {string} size A brief sheet opens the full one. */
function sheet(frame, seat, size) {
  const { position, room, seatLabel } = frame;
  const hunter = position.state.hunters[seat];
  const changes = changesOf(frame, seat);
  const hurt = changes.some((change) => change.by < 0 && change.figure !== "points");
  const lit = together(room) && frame.live ? position.waiting.includes(seat) : litSeat(frame) === seat;
  const classes = [`seat-${seat}`, size, lit && "active", hurt && "hurt"];
  const name = nameOf(room.seats[seat]);
  const opener =
    size === "brief" &&
    h("button.opener", {
      type: "button",
      "aria-label": t.sheet.open(name),
      onclick: () => openSheet(name, seat),
    });
  if (!hunter) {
    const stone = h("span.medallion", null, icon("flag"));
    return h(
      "li.sheet",
      { key: seat, class: [...classes, "gone"] },
      h("div", null, stone, h("h2", null, seatLabel(seat)), h("p.stats", null, fate(frame, seat))),
      opener,
    );
  }
  return h(
    "li.sheet",
    { key: seat, class: [...classes, hunter.unicorn && "leading"] },
    h(
      "div",
      null,
      figure(hunter.role, { role: "img", "aria-label": nouns[hunter.role].name }),
      h("h2", null, seatLabel(seat), h("small", null, nouns[hunter.role].name, " · ", hunter.at)),
      figures(frame, seat),
      !isOver(frame.position) && h("p.quest", null, quest(position.state, seat)),
    ),
    opener,
    changes.map(splash),
  );
}

/** Those that the move being played out has told so far. @param {Frame} frame @param {number} seat */
function changesOf({ telling }, seat) {
  return (telling ?? []).filter((event) => event.type === "changed" && event.seat === seat && event.by);
}

/** @param {Frame} frame @param {number} seat */
function figures(frame, seat) {
  const { hunters, leading } = frame.position.state;
  const hunter = hunters[seat];
  const now = (/** @type {string} */ name) =>
    changesOf(frame, seat).findLast((change) => change.figure === name)?.now ?? hunter[name];
  const hearts = Array.from({ length: FULL_LIFE }, (_, index) =>
    h("span", { class: index >= now("life") && "lost" }, icon("life")),
  );
  const bonus = hunter.unicorn ? leading.bonus : undefined;
  return h(
    "p.stats",
    null,
    h(
      "span.hearts",
      { role: "img", "aria-label": `${t.figures.life} ${now("life")}`, title: t.figures.life },
      hearts,
    ),
    stat("life", now("life")),
    stat("strength", now("strength"), bonus),
    stat("agility", now("agility"), bonus),
    stat("points", now("points")),
    !isOver(frame.position) && prospect(frame.position.state, seat),
    companions(hunter),
  );
}

/** A brief sheet's `quest`: the steps to home, or that Tracks are all that is needed. @param {Json} state @param {number} seat */
function prospect({ leading, points_wanted }, seat) {
  const badge = (/** @type {string} */ label, /** @type {Child[]} */ ...content) =>
    h("span.prospect", { role: "img", "aria-label": label, title: label }, content);
  if (leading?.seat !== seat) return points_wanted[seat] === 0 && badge(t.sheet.canCapture, icon("tracks"));
  return badge(t.sheet.goHome(leading.way.length), icon("crown"), h("b", null, leading.way.length));
}

/** Why a seat has no hunter. @param {Frame} frame @param {number} seat */
function fate(frame, seat) {
  const { state, waiting } = frame.position;
  if (state.resigned.includes(seat)) return t.sheet.resigned;
  if (isOver(frame.position)) return t.sheet.fallenForGood;
  return waiting.includes(seat) ? t.sheet.choosing : t.sheet.fallen;
}

/** What stands between the hunter and the Unicorn. @param {Json} state @param {number} seat */
function quest({ delayed, leading, points_wanted }, seat) {
  if (delayed.includes(seat)) return h("b", null, t.sheet.delayed);
  if (leading) return leading.seat === seat ? t.sheet.goHome(leading.way.length) : t.sheet.taken;
  const wanted = points_wanted[seat];
  return wanted ? t.sheet.needs(wanted) : t.sheet.ready;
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
