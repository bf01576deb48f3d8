// Small parts that the pages of clubs and cups share.

/** @import { Child } from "../dom.js" */
/** @import { Json } from "../types.js" */

import { language, page } from "../boot.js";
import { asset, h } from "../dom.js";
import { invitation } from "../room/invite.js";
import { shareButton } from "../share.js";
import { words } from "../text/clubs-en.js";
import { t } from "../text/index.js";
import { openDialog } from "../widgets.js";

export function trophy() {
  return h("img.trophy", { src: asset("games/art/cup.svg"), alt: "", width: 64, height: 64 });
}

/** @param {{name: string} | null | undefined} someone */
export function person(someone) {
  return h("bdi", null, someone?.name || t.nameless);
}

/** The name of a club or a cup. @param {Json} attributes */
export function titleInput(attributes) {
  return h("input", { name: "title", maxlength: 60, autocomplete: "off", ...attributes });
}

/** @param {string} key @param {Child} title @param {...Child} content */
export function shelf(key, title, ...content) {
  return h("section.shelf", { key, id: key }, h("h2.flourish", null, title), content);
}

/** @param {string} title @param {Child[]} rules */
export function rulesCard(title, rules) {
  const items = rules.map((rule) => rule && h("li", null, rule));
  return h(
    "details.card.fold.house-rules",
    { key: "rules" },
    h("summary", null, title),
    h("ul", null, items),
  );
}

export function clubInvitation() {
  const url = page.invite?.url + (language === "en" ? "" : `&lang=${language}`);
  const share = shareButton(words.shareInvite, () => ({ url, text: words.club.invited }), {
    class: "share-invite",
  });
  return invitation(page.invite, { share, hint: words.inviteHint, query: `?invite=${page.code}` });
}

export function showInvitation() {
  openDialog(t.invite.title, clubInvitation);
}
