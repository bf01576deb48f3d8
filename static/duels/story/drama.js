// What matters in a duel just now, and the moments that take the whole table.

/** @import { Json, TableView } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { heroPicture, nouns, scenery } from "../art/index.js";
import { t } from "../text/index.js";

/** @type {NonNullable<TableView["headline"]>} */
export function headline({ position: { state, public_odds: faced }, standing }) {
  const oddsOf = (/** @type {string} */ type) =>
    faced[0]?.odds[faced[0].actions.findIndex((action) => action.type === type)];
  const toKill = oddsOf("roll")?.to_kill;
  if (oddsOf("pass")?.lethal) return { seat: state.turn, words: t.headline.killing, urgent: true };
  if (toKill === 0) return { seat: state.turn, words: t.headline.canKill, urgent: true };
  if (toKill) return { seat: state.turn, words: t.headline.toKill(toKill), urgent: toKill === 1 };
  /** @type {number[]} */
  const lives = state.duelists.map((/** @type {Json} */ { life }) => life);
  const [first, second] = standing?.standing ?? lives;
  if (first === second) return { seat: null, words: t.headline.level(lives[0], lives[1]) };
  const seat = first > second ? 0 : 1;
  return { seat, words: standing ? t.headline.leads : t.headline.healthier(lives[seat], lives[1 - seat]) };
}

/** @type {NonNullable<TableView["ceremony"]>} */
export function ceremony({ kind, seat }, _event, room) {
  const victor = seat ?? 0;
  const [hero, fallen] = [victor, 1 - victor].map((each) => room.seats[each].character);
  return {
    title: t.moments[kind],
    line: t.felled(nouns[hero], nouns[fallen]),
    picture: h(
      "div.last-blow",
      { class: `seat-${victor}` },
      scenery("cut"),
      h("div.felled", null, heroPicture(fallen)),
      h("div.victor", null, heroPicture(hero)),
    ),
    tone: "doom",
    sound: "doom",
  };
}
