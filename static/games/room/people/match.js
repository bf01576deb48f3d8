// A room that is a club's table, or a game of a cup's match.

/** @import { Game, Json, Room } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { h } from "../../lib/dom.js";
import { mySeats } from "../../lib/rooms.js";
import { freshSalt } from "../../lib/witness.js";
import { t } from "../../text/index.js";
import { words } from "../../text/matches-en.js";
import { deadlineLine } from "../../ui/times.js";
import { button, nameInText } from "../../ui/widgets.js";

/** @param {Room} room @param {(path: string, body: Json) => Promise<unknown>} patch Under the room's address. */
export async function sayIAmHere(room, patch) {
  const [own] = mySeats(room);
  if (own && room.status === "waiting")
    await patch(`/seats/${own.seat}?id=${own.id}`, { salt: freshSalt(room) });
}

/** @param {{name: string} | null | undefined} winner */
export function matchVerdict(winner) {
  return winner ? words.wonBy(nameInText(winner)) : words.wonByNobody;
}

/** @param {string} outcome */
export function matchReason(outcome) {
  return words.reasons[outcome] ?? "";
}

/** What a room's cup made of it, if its game was not played out. @param {Room} room */
export function ruling({ match, ending }) {
  if (!match?.outcome || (ending !== "walkover" && ending !== "awarded")) return null;
  return { verdict: matchVerdict(match.winner), reason: `${matchReason(match.outcome)} ${words.whatNext}` };
}

/** The way on from here: to the match's next game, the cup or the club. @param {Room} room */
export function wayOn({ match, club, you, status }) {
  const link = (/** @type {string} */ href, /** @type {string} */ label, /** @type {boolean} */ primary) =>
    h("a.button", { key: href, href, class: primary && "primary" }, label);
  const over = status !== "waiting" && status !== "playing";
  if (!match) return club && link(`/clubs/${club}`, t.match.toClub, false);
  const goesOn = match.next !== null && !match.decided;
  return [
    goesOn && link(`/rooms/${match.next}`, t.match.nextGame, true),
    link(`/cups/${match.cup}`, t.match.toCup, over && !goesOn && you.length > 0),
  ];
}

/** In the place of the host's Start. @param {Context} context */
export function arrival({ feed, redraw }) {
  const { room } = feed;
  const tick = (/** @type {Element} */ line) => {
    const timer = setInterval(() => (line.isConnected ? redraw() : clearInterval(timer)), 1000);
  };
  const [own] = mySeats(room);
  const come = () => sayIAmHere(room, (path, body) => feed.call("PATCH", path, body));
  return [
    h("p", { mounted: tick }, deadlineLine(room.match?.deadline ?? "")),
    own?.expected && button(t.match.here, come, { class: "primary wide", "data-home": true }),
    own && !own.expected && h("p.callout", { role: "status" }, t.match.waitingForOthers),
  ];
}

/** How to come, what the deadline does and what the clock does. @param {Game} game @param {Json} options */
export function matchRules(game, { clock }) {
  return [
    clock === "daily" ? t.match.comingRuleDaily : words.comingRule,
    game.max_seats === 2 ? t.match.deadlineRule : t.match.deadlineRuleAtTables,
    t.match.clockRule,
  ];
}
