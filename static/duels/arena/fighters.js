// Each duelist's name, Life and cards, along the top of the arena.

/** @import { Frame, Json } from "../../games/lib/types.js" */

import { streaming } from "../../games/lib/boot.js";
import { h, icon } from "../../games/lib/dom.js";
import { attempt } from "../../games/ui/widgets.js";
import { cardOf, cardPicture, nouns } from "../art/index.js";
import { spread } from "../cards/spread.js";
import { t } from "../text/index.js";
import { lifeBar } from "./life.js";

/** @param {Frame} frame @param {Json} told */
export function fighters(frame, told) {
  return h("div.fighters", null, fighter(frame, told, 0), fighter(frame, told, 1));
}

/** @param {Frame} frame @param {Json} told @param {number} seat */
function fighter(frame, told, seat) {
  const { room, seatLabel } = frame;
  const { hero, cards } = told.duelists[seat];
  const mine = room.you.length === 1 && room.you[0] === seat && !streaming;
  const backs = Array.from({ length: cards }, () => h("span.back", null, cardPicture("back")));
  const threatened = told.turn !== seat && !["hit", "forfeit"].includes(told.outcome);
  return h(
    "section.fighter",
    { key: seat, class: `seat-${seat}`, "aria-label": nouns[hero].name },
    h("h2", null, nouns[hero].name),
    mine && h("b.yours", null, t.you),
    h("span.backs", { role: "img", "aria-label": t.cardsHeld(cards) }, backs),
    lifeBar(told.duelists, seat, threatened ? told.damage : 0),
    seatLabel(seat),
    h("p.tokens", null, tokens(told, seat)),
  );
}

/** What lies before a duelist, and those of their cards that the rival has seen. @param {Json} told @param {number} seat */
function tokens(told, seat) {
  const { hero, air_bell: bell, seen = [] } = told.duelists[seat];
  const again = told.turn === seat && told.again;
  const token = (/** @type {string} */ title, /** @type {string[]} */ ids, /** @type {any} */ mark) =>
    h(
      "button.token",
      { key: title, type: "button", "aria-label": title, title, onclick: attempt(() => spread(title, ids)) },
      h("span", null, cardOf(ids[0]).picture, mark),
    );
  const worded = (/** @type {string} */ id) => `${cardOf(id).name}. ${cardOf(id).text}`;
  return [
    bell && token(worded(bell), [bell], `−${cardOf(bell).amount}`),
    again && token(worded(again), [again], icon("redo")),
    seen.length > 0 && token(t.hand.seen(nouns[hero]), seen, [icon("eye"), seen.length]),
  ];
}
