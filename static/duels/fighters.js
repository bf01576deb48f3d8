// The two heroes, face to face, with their Life tracks.

/** @import { Frame, Json } from "../games/types.js" */

import { h, icon } from "../games/dom.js";
import { cardOf, cardPicture, nouns, portrait } from "./art.js";
import { t } from "./text/index.js";

/** @param {Frame} frame */
export function fighters(frame) {
  const both = frame.position.state.duelists.map((/** @type {Json} */ duelist, /** @type {number} */ seat) =>
    fighter(frame, duelist, seat),
  );
  return h("div.fighters", null, both);
}

/** @param {Frame} frame @param {Json} duelist @param {number} seat */
function fighter({ room, position, telling, seatLabel }, duelist, seat) {
  const own = (telling ?? []).filter((event) => event.seat === seat);
  const changes = own.filter((event) => event.type === "life");
  const life = changes.at(-1)?.life ?? duelist.life;
  const classes = [
    `seat-${seat}`,
    position.to_act !== null && position.state.turn === seat && "active",
    own.some((event) => event.type === "hit") && "lunging",
    changes.some((change) => change.amount < 0) && "hurt",
    life === 0 && "beaten",
  ];
  const track = {
    role: "meter",
    "aria-label": t.life,
    "aria-valuemin": 0,
    "aria-valuenow": life,
    "aria-valuemax": duelist.starting_life,
  };
  const backs = Array.from({ length: duelist.cards }, () => h("span.back", null, cardPicture("back")));
  const bell = duelist.air_bell && cardOf(room.setup, duelist.air_bell);
  return h(
    "section.fighter",
    { key: seat, class: classes, "aria-label": nouns[duelist.hero].name },
    portrait(duelist.hero),
    h("h2", null, nouns[duelist.hero].name),
    h(
      "div.life",
      track,
      h("span.track", { vars: { share: life / duelist.starting_life } }),
      h("b", null, icon("life"), life),
    ),
    seatLabel(seat),
    h(
      "p.held",
      null,
      h("span.backs", { role: "img", "aria-label": t.cardsHeld(duelist.cards) }, backs),
      bell &&
        h(
          "span.bell",
          { role: "img", "aria-label": `${bell.name}. ${bell.text}`, title: `${bell.name}. ${bell.text}` },
          bell.picture,
        ),
    ),
    changes.map(({ amount }, index) =>
      h(
        "span.splash",
        { key: `splash ${index}`, class: amount < 0 && "bad", "aria-hidden": "true" },
        `${amount > 0 ? "+" : "−"}${Math.abs(amount)}`,
      ),
    ),
  );
}
