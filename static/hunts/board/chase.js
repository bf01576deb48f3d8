// A led Unicorn on the map: its way home, the marked hex, and each pursuer's way to it.

/** @import { Frame, Json } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import { named, seatMark } from "../../games/ui/widgets.js";
import { HEXAGON, lineThrough, moveTo } from "../art/country.js";
import { text } from "../text/chase-en.js";

/** @param {string} kind @param {string[]} hexes @param {Json} [attributes] */
function route(kind, hexes, attributes) {
  const line = { points: lineThrough(hexes) };
  return h(`g.${kind}`, attributes, h("polyline.edge", line), h("polyline", line));
}

/** A move that is playing has moved a pawn off its way, which is then left out. @param {Frame} frame */
export function ways({ position, telling }) {
  const { leading, hunters, chase, pursuit } = position.state;
  if (!leading) return null;
  const stands = (/** @type {number} */ seat) =>
    hunters[seat] && !telling?.some((event) => event.seat === seat && event.to);
  const pursuers = (pursuit ?? []).map(
    (/** @type {Json | null} */ each, /** @type {number} */ seat) =>
      each?.way.length > 0 &&
      stands(seat) &&
      route("pursuit", [hunters[seat].at, ...(each?.way ?? [])], {
        key: seat,
        class: [`seat-${seat}`, each?.prospect],
      }),
  );
  return [
    chase &&
      h("polygon.marked", { points: HEXAGON, transform: moveTo(chase.marked), "data-at": chase.marked }),
    stands(leading.seat) && route("way-home", [hunters[leading.seat].at, ...leading.way]),
    pursuers,
  ];
}

/** Who may yet take the Unicorn: the throw as it would be now, and those who can still come up. @param {Frame} frame */
export function threat({ room, position }) {
  const { pursuit, throwers } = position.state;
  if (!pursuit) return null;
  const label = (/** @type {number} */ seat) => [
    seatMark(seat),
    h("span.unseen", null, named(room.seats[seat])),
  ];
  const coming = [...pursuit.keys()].filter((seat) =>
    ["in_reach", "cuts_off"].includes(pursuit[seat]?.prospect),
  );
  const odds = throwers.map((/** @type {Json} */ { seat, chance }) => [
    label(seat),
    room.options.odds && h("b", null, percent(chance)),
  ]);
  const closing = coming.length > 0 ? [text.closing, coming.map(label)] : odds.length === 0 && text.clear;
  return [
    odds.length > 0 && h("p.threat", null, room.options.odds ? text.wouldChoose : text.throwing, odds),
    closing && h("p.threat", null, closing),
  ];
}
