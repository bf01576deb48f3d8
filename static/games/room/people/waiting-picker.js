// Who takes a seat, and as which character.

/** @import { Seat } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { h } from "../../lib/dom.js";
import { can } from "../../lib/rooms.js";
import { freshSalt } from "../../lib/witness.js";
import { t } from "../../text/index.js";
import { nicknameField, requirePlayer } from "../../ui/nickname.js";
import { choice, field } from "../../ui/widgets.js";
import { characterButtons } from "../setup/characters.js";
import { ratingNote } from "../setup/listing.js";
import { teach } from "../setup/new-room.js";
import { openWhileWaiting } from "./waiting-dialogs.js";

/** @typedef {"me" | "neighbour" | "easy" | "strong"} Taker */

/** @param {Context} context @param {Seat} [changed] One's own seat, which then gets another character. */
export function askWhoSits({ feed, game, client, redraw }, changed) {
  /** @type {[Taker, string][]} */
  const takers = feed.room.you.length ? [] : [["me", t.waiting.me]];
  if (can(feed.room, "add_bot")) takers.push(["easy", t.bots.easy], ["strong", t.bots.strong]);
  if (feed.room.you.length && can(feed.room, "sit")) takers.push(["neighbour", t.waiting.neighbour]);
  let [taker, neighbour] = [changed ? "me" : takers[0][0], ""];

  const seat = async (/** @type {string} */ character) => {
    await requirePlayer();
    const { room } = feed;
    if (changed) {
      // Seats move up when someone leaves.
      const index = room.seats.find(({ id }) => id === changed.id)?.seat ?? changed.seat;
      await feed.call("PATCH", `/seats/${index}?id=${changed.id}`, { character });
    } else if (taker === "easy" || taker === "strong") {
      await feed.call("POST", "/seats", { character, bot: taker });
    } else {
      const name = taker === "neighbour" ? neighbour.trim() : "";
      await feed.call("POST", "/seats", { character, salt: freshSalt(room), name });
      teach(room);
    }
  };
  const oninput = (/** @type {any} */ { target }) => {
    neighbour = target.value;
  };
  const setTaker = (/** @type {Taker} */ who) => {
    taker = who;
    redraw();
  };
  const title = changed ? t.waiting.change : taker === "me" ? t.waiting.choose : t.waiting.add;
  openWhileWaiting(title, ({ close }) =>
    h(
      "div.picker",
      null,
      nicknameField(),
      !feed.room.you.length && ratingNote(game, feed.room.club),
      !changed && takers.length > 1 && choice(t.waiting.chooseFor, takers, taker, setTaker),
      taker === "neighbour" &&
        field(t.waiting.neighbourName, h("input", { maxlength: 40, value: neighbour, oninput })),
      characterButtons(
        game,
        client,
        feed.room,
        (character) => seat(character).then(close),
        changed?.character,
      ),
    ),
  );
}
