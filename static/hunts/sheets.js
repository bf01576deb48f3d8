// Each hunter's sheet.

/** @import { Frame, GameEvent, Json } from "../games/types.js" */

import { h, icon } from "../games/dom.js";
import { figure, nouns, tables } from "./art.js";
import { t } from "./text/index.js";

const FULL_LIFE = tables.characters[0].life;

/** @param {"life" | "strength" | "agility" | "points"} name @param {number} value */
export function stat(name, value) {
  return h(
    "span.stat",
    { class: name, title: t.figures[name] },
    icon(name),
    h("span.unseen", null, t.figures[name], " "),
    h("b", null, value),
  );
}

/** @param {Frame} frame */
export function sheets(frame) {
  const { room, position } = frame;
  const mine = room.you.includes(position.to_act ?? -1) ? position.to_act : room.you[0];
  const chief = mine ?? position.to_act ?? position.winner ?? 0;
  const all = position.state.hunters.map((/** @type {Json | null} */ hunter, /** @type {number} */ seat) =>
    sheet(frame, hunter, seat, seat === chief),
  );
  return h(
    "ul.sheets",
    { "aria-label": t.sheet.label, tabindex: 0, class: all.length > 3 && "crowded" },
    all,
  );
}

/** @param {Frame} frame @param {Json | null} hunter @param {number} seat @param {boolean} chief */
function sheet({ position, telling, seatLabel }, hunter, seat, chief) {
  const changes = (telling ?? []).filter(
    (event) => event.type === "changed" && event.seat === seat && event.by,
  );
  const hurt = changes.some((change) => change.by < 0 && change.figure !== "points");
  const classes = [`seat-${seat}`, position.to_act === seat && "active", chief && "chief", hurt && "hurt"];
  if (!hunter) {
    const fate = position.state.resigned.includes(seat) ? t.sheet.resigned : t.sheet.fallen;
    const stone = h("span.medallion", null, icon("flag"));
    return h(
      "li.sheet",
      { key: seat, class: [...classes, "gone"] },
      stone,
      h("h2", null, seatLabel(seat)),
      h("p.stats", null, fate),
    );
  }
  const now = (/** @type {string} */ name) =>
    changes.filter((change) => change.figure === name).pop()?.now ?? hunter[name];
  const hearts = Array.from({ length: FULL_LIFE }, (_, index) =>
    h("span", { class: index >= now("life") && "lost" }, icon("life")),
  );
  const companions = ["dog", "maiden", "unicorn"].filter((each) => hunter[each]);
  return h(
    "li.sheet",
    { key: seat, class: classes },
    figure(hunter.role, { role: "img", "aria-label": nouns[hunter.role].name }),
    h("h2", null, seatLabel(seat), h("small", null, nouns[hunter.role].name, " · ", hunter.at)),
    h(
      "p.stats",
      null,
      h(
        "span.hearts",
        { role: "img", "aria-label": `${t.figures.life} ${now("life")}`, title: t.figures.life },
        hearts,
      ),
      stat("life", now("life")),
      stat("strength", now("strength")),
      stat("agility", now("agility")),
      stat("points", now("points")),
      companions.map((each) =>
        figure(each, {
          key: each,
          role: "img",
          "aria-label": t.sheet.companions[each],
          title: t.sheet.companions[each],
        }),
      ),
    ),
    position.to_act !== null &&
      h(
        "p.quest",
        null,
        position.state.delayed.includes(seat)
          ? h("b", null, t.sheet.delayed)
          : quest(hunter, seat, position.state),
      ),
    changes.map(splash),
  );
}

/** What stands between the hunter and the Unicorn. @param {Json} hunter @param {number} seat @param {Json} state */
function quest(hunter, seat, { hunters, points_wanted }) {
  if (hunter.unicorn) return t.sheet.goHome;
  if (hunters.some((/** @type {Json | null} */ each) => each?.unicorn)) return t.sheet.taken;
  const wanted = points_wanted[seat];
  return wanted ? t.sheet.needs(wanted) : t.sheet.ready;
}

/** @param {GameEvent} change @param {number} index */
function splash(change, index) {
  const amount = `${change.by > 0 ? "+" : "−"}${Math.abs(change.by)}`;
  return h(
    "span.splash",
    { key: `splash ${index}`, class: change.by < 0 && "bad", "aria-hidden": "true" },
    amount,
    icon(change.figure),
  );
}
