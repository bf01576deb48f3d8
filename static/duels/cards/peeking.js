// A card that looks at the rival's hand lays it out for its player. At one screen that gives
// nothing away, since the rival knows their own cards.

/** @import { Frame } from "../../games/lib/types.js" */

import { nouns } from "../art/index.js";
import { t } from "../text/index.js";
import { spread } from "./spread.js";

/** The move whose look has been shown. A token keeps the cards within reach after that. */
let shown = 0;

/** @param {Frame} frame */
export function showWhatWasSeen(frame) {
  const { room, position, settled, live } = frame;
  const look = settled?.events.find(({ type, seat }) => type === "look" && room.you.includes(seat));
  if (!look || !live || position.seq !== room.seq || position.seq === shown) return;
  shown = position.seq;
  const { hero, seen } = position.state.duelists[look.target];
  if (seen) spread(t.hand.seen(nouns[hero]), seen);
}
