// What can be done with any saved edition.

/** @import { Json } from "../../games/lib/types.js" */

import { gameOf } from "../../games/lib/boot.js";
import { askForRoom } from "../../games/room/setup/new-room.js";
import { download } from "../../games/ui/widgets.js";
import { client } from "../client.js";

/** @param {string | null} id */
export function play(id) {
  return askForRoom(gameOf("duel"), client, { edition: id });
}

/** A die or a card to a line, so that the file can be edited by hand. @param {Json} edition */
export function saveFile({ id, name, damage, common_die, hero_dice, deck }) {
  const json = JSON.stringify;
  const block = (/** @type {string[]} */ lines) => `\n    ${lines.join(",\n    ")}\n  `;
  const dice = Object.entries(hero_dice).map(([hero, die]) => `${json(hero)}: ${json(die)}`);
  // A built-in edition's name is its id, and no upload may bear it.
  const head = { id: id ?? "mine", ...(name && name !== id && { name }), damage, common_die };
  const parts = [
    ...Object.entries(head).map(([key, value]) => `${json(key)}: ${json(value)}`),
    `"hero_dice": {${block(dice)}}`,
    `"deck": [${block(deck.map((/** @type {Json} */ card) => json(card, withoutBlanks)))}]`,
  ];
  download(`${name || "edition"}.json`, `{\n  ${parts.join(",\n  ")}\n}\n`);
}

/** A draft has every field, filled in or not. @param {string} key @param {any} value */
function withoutBlanks(key, value) {
  const blank =
    key === "text" ? !value.en && !value.ru : value === "" || (key === "amount" && value === null);
  return blank ? undefined : value;
}
