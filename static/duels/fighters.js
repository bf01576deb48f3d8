// The two heroes, face to face: small beside their Life tracks, or large in the lists.

/** @import { Frame, GameEvent, Json } from "../games/types.js" */

import { streaming } from "../games/boot.js";
import { h, icon } from "../games/dom.js";
import { cardOf, cardPicture, heroPicture, nouns, portrait, scenery } from "./art.js";
import { t } from "./text/index.js";
import { signed } from "./text/signed.js";

/** @param {Frame} frame */
export function fighters(frame) {
  const both = frame.position.state.duelists.map((/** @type {Json} */ duelist, /** @type {number} */ seat) =>
    fighter(frame, duelist, seat),
  );
  return h("div.fighters", null, both);
}

/** The same two, for where there is room. A wound stays on them until the next move. @param {Frame} frame */
export function champions(frame) {
  const events = frame.telling ?? frame.settled?.events ?? [];
  return frame.position.state.duelists.map((/** @type {Json} */ { hero }, /** @type {number} */ seat) =>
    h(
      "div.champion",
      { key: seat, class: bearing(frame, seat), "aria-hidden": "true" },
      h("div.figure", null, heroPicture(hero)),
      wounds(events, seat),
    ),
  );
}

/** @param {GameEvent[] | null} events @param {number} seat */
function changesOf(events, seat) {
  return (events ?? []).filter((event) => event.type === "life" && event.seat === seat);
}

/** @param {Frame} frame @param {number} seat @returns {number} */
function lifeOf({ position, telling }, seat) {
  return changesOf(telling, seat).at(-1)?.life ?? position.state.duelists[seat].life;
}

/** The classes that pose a hero. @param {Frame} frame @param {number} seat */
function bearing(frame, seat) {
  const { position, telling } = frame;
  return [
    `seat-${seat}`,
    position.to_act !== null && position.state.turn === seat && "active",
    telling?.some((event) => event.type === "hit" && event.seat === seat) && "lunging",
    changesOf(telling, seat).some((change) => change.amount < 0) && "hurt",
    lifeOf(frame, seat) === 0 && "beaten",
  ];
}

/** @param {GameEvent[] | null} events @param {number} seat */
function wounds(events, seat) {
  // The last blow may be greater than the Life that it takes, and the story tells the blow.
  const blow = events?.find((event) => event.type === "hit" && event.target === seat);
  const amounts = changesOf(events, seat).map(({ life, amount }) => (blow && !life ? -blow.damage : amount));
  const marks = amounts.map((amount) =>
    h(
      "span.wound",
      { class: amount > 0 && "healed" },
      amount < 0 && scenery("slash"),
      h("b", null, signed(amount)),
    ),
  );
  return h("div.wounds", { "aria-hidden": "true" }, marks);
}

/** @param {Frame} frame @param {Json} duelist @param {number} seat */
function fighter(frame, duelist, seat) {
  const { room, telling, seatLabel } = frame;
  const life = lifeOf(frame, seat);
  const mine = room.you.length === 1 && room.you[0] === seat && !streaming;
  const track = {
    role: "meter",
    "aria-label": t.life,
    "aria-valuemin": 0,
    "aria-valuenow": life,
    "aria-valuemax": duelist.starting_life,
  };
  const backs = Array.from({ length: duelist.cards }, () => h("span.back", null, cardPicture("back")));
  const bell = duelist.air_bell && cardOf(duelist.air_bell);
  return h(
    "section.fighter",
    { key: seat, class: bearing(frame, seat), "aria-label": nouns[duelist.hero].name },
    portrait(duelist.hero),
    h("h2", null, nouns[duelist.hero].name),
    mine && h("b.yours", null, t.you),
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
          `−${bell.amount}`,
        ),
    ),
    wounds(telling, seat),
  );
}
