// The two heroes in the lists, and the blows that they trade. It is all for the eye alone.

/** @import { Frame, GameEvent, Json } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { signed } from "../../games/text/format.js";
import { heroPicture, scenery } from "../art/index.js";
import { eventsOnShow } from "../story/told.js";

const SPARKS = 10;

/** @param {Frame} frame @param {Json} told */
export function champions(frame, told) {
  return [0, 1].map((seat) =>
    h(
      "div.champion",
      { key: seat, class: bearing(frame, told, seat), "aria-hidden": "true" },
      h("div.figure", null, heroPicture(told.duelists[seat].hero)),
      told.duelists[seat].air_bell && !spent(frame, seat) && h("span.ward"),
      h("div.wounds", null, wounds(eventsOnShow(frame), seat)),
    ),
  );
}

/** Whether a blow is landing just now. @param {Frame} frame */
export function isImpact({ telling }) {
  return telling?.some((event) => event.type === "life" && event.amount < 0);
}

/** @param {Frame} frame @param {number} seat */
function spent({ telling }, seat) {
  return telling?.some((event) => event.type === "air_bell_spent" && event.seat === seat);
}

/** The classes that pose a hero. @param {Frame} frame @param {Json} told @param {number} seat */
function bearing({ position, telling }, told, seat) {
  const first = telling?.find((event) => event.type === "life");
  const attacking = position.to_act !== null && told.turn === seat;
  return [
    `seat-${seat}`,
    attacking && "active",
    attacking && (told.outcome ? told.outcome === "strike" : told.strike) && "poised",
    attacking && told.outcome === "hit" && "lunging",
    first?.seat === seat && first.amount < 0 && "hurt",
    told.duelists[seat].life === 0 && "beaten",
  ];
}

/** They stay until the next move. @param {GameEvent[]} events @param {number} seat */
function wounds(events, seat) {
  const changes = events.filter((event) => event.type === "life");
  // The last blow may be greater than the Life that it takes, and the story tells the blow.
  const blow = events.find((event) => event.type === "hit" && event.target === seat);
  const marks = changes.map((change, index) => {
    const amount = blow && !change.life ? -blow.damage : change.amount;
    const main = index === 0 && amount < 0;
    return (
      change.seat === seat &&
      h(
        "span.wound",
        { class: [amount > 0 && "healed", main && "main"], vars: { damage: Math.abs(amount) } },
        main && [scenery("cut"), Array.from({ length: SPARKS }, (_, spark) => h("i", { vars: { spark } }))],
        amount < 0 && scenery("burst"),
        h("b", null, signed(amount)),
      )
    );
  });
  return [blow?.damage === 0 && h("span.wound.parried", null, h("b", null, 0)), marks];
}
