// From below the table, back into the game.

/** @import { Child } from "../lib/dom.js" */
/** @import { Context } from "../room/context.js" */

import { h } from "../lib/dom.js";
import { roomAt } from "../room/seats.js";
import { linesOf } from "../room/stage/log.js";
import { t } from "../text/index.js";

/** Put that move on the table, and the table in sight. @param {Context} context @param {number} seq */
export function openMove({ stage }, seq) {
  stage.show(seq);
  /** @type {HTMLElement | null} */ (document.querySelector("[data-home]"))?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Context} context @param {number} seq @param {...Child} content */
export function moveLink(context, seq, ...content) {
  const onclick = (/** @type {Event} */ click) => {
    click.preventDefault();
    openMove(context, seq);
  };
  return h("a.move-link", { href: `?at=${seq}`, onclick }, content, h("small", null, t.moveNumber(seq)));
}

/** What happened in a move, with its dice. Nothing until the move has been fetched. @param {Context} context @param {number} seq */
export function storyOf({ feed, table }, seq) {
  const lines = linesOf(table, roomAt(feed.room, seq), feed.moves.get(seq)?.events ?? []).map(
    ({ dice, sentence }) => {
      const pictures = dice.map((die) => table.smallDie(die).picture);
      return [
        pictures.length > 0 && [h("span.small-dice", null, pictures), " "],
        h("span.line", null, sentence),
        " ",
      ];
    },
  );
  return h("span.story", null, lines);
}
