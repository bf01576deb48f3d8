// Who can see a table, and its host's switch for that.

/** @import { Game } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { h } from "../../lib/dom.js";
import { can } from "../../lib/rooms.js";
import { t } from "../../text/index.js";
import { toggle } from "../../ui/widgets.js";

/** @param {Context} context */
export function listingSwitch({ feed, redraw }) {
  const { room } = feed;
  const listed = room.visibility === "public";
  const hint = listed ? t.options.publicHint : t.options.privateHint;
  if (!can(room, listed ? "unlist" : "list")) return h("p.listing", null, h("small", null, hint));
  const set = (/** @type {boolean} */ on) => feed.call(on ? "PUT" : "DELETE", "/listing").finally(redraw);
  return toggle(t.options.list, listed, set, hint);
}

/** Told before anyone sits down. A club's games are never rated. @param {Game} game @param {unknown} club */
export function ratingNote(game, club) {
  return game.head_to_head && !club && h("p.rating-note", null, h("small", null, t.options.ratingIsPublic));
}
