// What stands above the table when something needs the viewer's attention.

/** @import { Child } from "../dom.js" */
/** @import { Room } from "../types.js" */
/** @import { Context } from "./context.js" */

import { boot, now, page } from "../boot.js";
import { h } from "../dom.js";
import { requirePlayer } from "../nickname.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { button, nameOf, openDialog, toast } from "../widgets.js";
import { isContested, isHost, mySeats } from "./context.js";
import { characterButtons } from "./waiting.js";

const PATIENCE = 2 * 60_000;

/** @param {string} key @param {string} message @param {...Child} buttons */
function notice(key, message, ...buttons) {
  return h("p.notice", { key, "data-notice": key }, h("span", { role: "status" }, message), buttons);
}

/** @param {Context} context */
export function notices(context) {
  const { room } = context.feed;
  if (room.imported) return notice("imported", t.room.imported);
  if (room.status !== "playing") return null;
  return [pause(context), standIns(context), overdue(context), knocks(context)];
}

/** @param {Room} room */
function standing(room) {
  if (mySeats(room).length) return "seated";
  return room.knocks.some((knock) => knock.player === boot.me?.id) ? "asking" : "watching";
}

let stood = standing(page.room);

/** A seat or a request that just vanished would leave its owner guessing. @param {Room} room */
export function tellOfLostPlace(room) {
  const before = stood;
  stood = standing(room);
  if (stood !== "watching") return;
  if (before === "seated" && room.status === "waiting") toast(t.room.unseated);
  if (before === "asking" && room.status === "playing") toast(t.room.notAdmitted);
}

/** @param {Context} context */
function pause({ feed, game }) {
  const { room, presence } = feed;
  const anyPlayer = isContested(game, room) || !presence.players.includes(room.host?.id ?? 0);
  const mayResume = isHost(room) || (room.you.length > 0 && anyPlayer);
  return (
    room.paused &&
    notice("paused", t.room.paused, mayResume && button(t.room.resume, () => feed.call("DELETE", "/pause")))
  );
}

/** @param {Context} context */
function standIns({ feed }) {
  const kept = mySeats(feed.room).filter((seat) => seat.stand_in);
  const takeBack = () => Promise.all(kept.map(({ seat }) => feed.call("DELETE", `/seats/${seat}/stand-in`)));
  return kept.length > 0 && notice("stand-in", t.room.botHasYourSeat, button(t.room.takeBack, takeBack));
}

/** @param {Context} context */
function overdue({ feed, game }) {
  const { room, presence } = feed;
  if (room.options.clock !== "none" || !(room.you.length || isHost(room))) return null;
  if (room.to_act === null || !room.asked_at || now() - Date.parse(room.asked_at) < PATIENCE) return null;
  const seat = room.seats[room.to_act];
  if (
    !seat?.player ||
    seat.stand_in ||
    room.you.includes(seat.seat) ||
    presence.players.includes(seat.player)
  )
    return null;
  if (game.head_to_head) return notice("overdue", t.room.opponentAway(isolated(nameOf(seat))));
  const handOver = button(t.room.handToBot, () => feed.call("PUT", `/seats/${seat.seat}/stand-in`));
  return notice("overdue", t.room.overdue(isolated(nameOf(seat))), handOver);
}

/** @param {Context} context */
function knocks({ feed, game }) {
  const { room } = feed;
  return room.knocks.map(({ player, name, character }) => {
    const path = `/knocks/${player}`;
    if (!isHost(room)) {
      return (
        player === boot.me?.id &&
        notice(
          "asked",
          t.room.asked,
          button(t.room.withdraw, () => feed.call("DELETE", path)),
        )
      );
    }
    const bots = room.seats.filter((seat) => seat.bot);
    return notice(
      `knock-${player}`,
      t.room.knock(isolated(name), game.words.nouns[character].name),
      room.seats.length < game.max_seats &&
        button(t.room.admit, () => feed.call("POST", path, {}), { class: "primary" }),
      bots.map(({ seat }) => button(t.room.giveBotSeat(seat + 1), () => feed.call("POST", path, { seat }))),
      button(t.room.decline, () => feed.call("DELETE", path), { class: "plain" }),
    );
  });
}

/** @param {Context} context */
export function joinButton({ feed, game, client }) {
  const { room } = feed;
  const space = room.seats.length < game.max_seats || room.seats.some((seat) => seat.bot);
  const asked = room.knocks.some((knock) => knock.player === boot.me?.id);
  if (!game.takes_latecomers || room.status !== "playing" || mySeats(room).length || !space || asked)
    return null;
  const ask = async () => {
    await requirePlayer();
    openDialog(t.waiting.choose, ({ close }) =>
      characterButtons(game, client, room, (character) =>
        feed.call("POST", "/knocks", { character }).then(close),
      ),
    );
  };
  return button(t.room.askToJoin, ask, { key: "join" });
}
