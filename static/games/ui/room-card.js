// A room in a list: in the lobby, or on a profile.

/** @import { Client, LobbyListing, Listing } from "../lib/types.js" */

import { gameOf } from "../lib/boot.js";
import { h, icon } from "../lib/dom.js";
import { isMyTurn } from "../lib/rooms.js";
import { dated, isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { named, nameOf, tagList } from "./widgets.js";

/** @param {Listing | LobbyListing} room @param {Client} client */
export function roomCard(room, client) {
  const mine = isMyTurn(room);
  const pictured = "setup" in room;
  const seats = room.seats.map((seat) => h("li", null, client.portrait(seat.character), named(seat)));
  const kept = room.status === "playing" && room.you.some((seat) => room.seats[seat].stand_in);
  const awaited = room.status === "waiting" && room.you.some((seat) => room.seats[seat].expected);
  const special = pictured && client.setupTag?.(room.setup);
  const facts = [
    h("h3", null, gameOf(room.game).title, mine && h("span.tag.loud", null, t.yourTurn)),
    awaited && h("p.tags", null, h("span.tag.loud", null, t.match.awaited)),
    kept && h("p.tags", null, h("span.tag.loud", null, icon("bot"), t.room.botHasYourSeat)),
    special && tagList([special]),
    h("ul.faces", null, seats),
    h(
      "p.tags",
      null,
      h("span", null, standing(room)),
      room.paused && h("span", null, icon("pause"), t.lobby.paused),
      room.visibility === "private" && h("span", null, icon("lock"), t.options.private),
      pictured && room.watching > 0 && h("span", null, icon("eye"), t.watching(room.watching)),
      room.status === "finished" && h("span", null, dated(room.created)),
    ),
  ];
  const picture = h("div.thumb", null, pictured ? client.picture(room) : client.emblem);
  const card = h(
    "a.room-card",
    { href: `/rooms/${room.id}`, class: mine && "mine" },
    picture,
    h("div", null, facts),
  );
  return h("li", { key: room.id }, card);
}

/** @param {Listing} room */
function standing(room) {
  if (room.status === "playing") return t.moveNumber(room.seq);
  if (room.status === "waiting") {
    const taken = t.lobby.seatsTaken(room.seats.length, gameOf(room.game).max_seats);
    return room.host ? `${taken} · ${t.lobby.hostedBy(isolated(room.host.name))}` : taken;
  }
  if (room.winner === null) return t.lobby.nobodyWon;
  return t.lobby.wonBy(isolated(nameOf(room.seats[room.winner])));
}
