// A room in a list: in the lobby, or on a profile.

/** @import { Client, LobbyListing, Listing } from "../lib/types.js" */

import { boot, gameOf } from "../lib/boot.js";
import { h, icon, meaning } from "../lib/dom.js";
import { isMyTurn } from "../lib/rooms.js";
import { dated } from "../text/format.js";
import { t } from "../text/index.js";
import { allNamed, nameInText, tagList } from "./widgets.js";

/** @param {Listing | LobbyListing} room @param {Client} client */
export function roomCard(room, client) {
  const pictured = "setup" in room;
  const kept = room.status === "playing" && room.you.some((seat) => room.seats[seat].stand_in);
  const awaited = room.status === "waiting" && room.you.some((seat) => room.seats[seat].expected);
  const call = (isMyTurn(room) && t.yourTurn) || (awaited && t.match.awaited);
  const free = room.status === "waiting" && room.seats.length < gameOf(room.game).max_seats;
  const deed = call || (free && !room.you.length && room.host?.id !== boot.me?.id && t.lobby.join);
  const special = pictured && client.setupTag?.(room.setup);
  const facts = [
    h("h3.company", null, companyOf(room)),
    h(
      "p.tags",
      null,
      h("span", null, gameOf(room.game).title),
      h("span", null, standing(room)),
      room.paused && sign("pause", t.lobby.paused),
      room.visibility === "private" && sign("lock", t.options.private),
      pictured && room.watching > 0 && h("span", null, sign("eye", t.lobby.spectators), room.watching),
      room.status === "finished" && !pictured && h("span", null, dated(room.created)),
    ),
    special && tagList([special]),
    kept && h("p.tags", null, h("span.tag.loud", null, icon("bot"), t.room.botHasYourSeat)),
  ];
  const card = h(
    "a.room-card",
    { href: `/rooms/${room.id}`, class: call && "mine" },
    h("div.thumb", null, pictured ? client.picture(room) : client.emblem),
    h("div", null, facts),
    deed && h("span.deed", null, deed),
  );
  return h("li", { key: room.id }, card);
}

/** Its host stands in until somebody sits. @param {Listing} room */
export function companyOf({ seats, host }) {
  return allNamed(seats.length ? seats : [host]);
}

/** @param {string} id @param {string} words */
function sign(id, words) {
  return h("span", meaning(words), icon(id));
}

/** @param {Listing} room */
function standing(room) {
  if (room.status === "playing") return t.moveNumber(room.seq);
  if (room.status === "waiting") return t.lobby.seatsTaken(room.seats.length, gameOf(room.game).max_seats);
  if (room.winner === null) return t.lobby.nobodyWon;
  return [icon("crown"), t.lobby.wonBy(nameInText(room.seats[room.winner]))];
}
