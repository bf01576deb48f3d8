// A room's Share buttons: for its invite, for a move and for its result.

/** @import { Context } from "./context.js" */

import { gameOf, page } from "../lib/boot.js";
import { language } from "../text/format.js";
import { t } from "../text/index.js";
import { text } from "../text/links-en.js";
import { shareButton } from "../ui/share.js";

const title = () => gameOf(page.room.game).title;

export function shareInvite() {
  const what = () => ({ url: link(), text: text.invited(title()) });
  return shareButton(text.shareInvite, what, { class: "share-invite" });
}

/** The one on show. @param {Context} context */
export function shareMove({ stage }) {
  const what = () => ({ url: link(stage.front), text: `${title()}. ${t.moveNumber(stage.front)}` });
  return shareButton(t.timeline.share, what, { key: "share", class: "plain square" });
}

/** @param {string} verdict */
export function shareResult(verdict) {
  const what = () => ({ url: link(), text: `${title()}. ${verdict}` });
  return shareButton(text.share, what, { key: "share", class: "square" });
}

/** @param {number} [at] */
function link(at) {
  const url = new URL(page.invite?.url ?? location.origin + location.pathname);
  if (at) url.searchParams.set("at", String(at));
  // For the messenger's preview alone. The page opens in its reader's language.
  if (language !== "en") url.searchParams.set("lang", language);
  return url.href;
}
