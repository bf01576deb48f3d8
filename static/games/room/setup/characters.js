// Choosing a character.

/** @import { Client, Game, Room } from "../../lib/types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { attempt } from "../../ui/widgets.js";

/**
 * @param {Game} game @param {Client} client @param {Pick<Room, "seats" | "setup" | "options">} room
 * @param {(character: string) => unknown} choose
 * @param {string} [own] The character that the viewer has already.
 */
export function characterButtons(game, client, room, choose, own) {
  const cards = game.characters.map((character) => {
    const taken = game.unique && character !== own && room.seats.some((seat) => seat.character === character);
    return h(
      "button.character",
      {
        key: character,
        type: "button",
        "data-character": character,
        "aria-pressed": String(character === own),
        "aria-disabled": String(taken),
        onclick: attempt(() => choose(character)),
      },
      client.portrait(character),
      h("b", null, game.words.nouns[character].name, taken && h("span.tag", null, t.waiting.taken)),
      client.characterFacts(character, room.setup, room.options),
    );
  });
  return h("div.characters", { class: game.app }, cards);
}
