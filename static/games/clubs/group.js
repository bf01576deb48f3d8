// A club's Telegram group.

/** @import { Json } from "../lib/types.js" */
/** @import { Live } from "./live.js" */
/** @import { Club } from "./types.js" */

import { api } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { words } from "../text/clubs-en.js";
import { button, confirmed, shelf, toggle } from "../ui/widgets.js";

/** The link that adds the bot to a group, once it has been asked for. */
let link = "";
/** The viewer's own ways of being told: undefined until they are asked for. @type {Json | null | undefined} */
let notices;

/** @param {Live<Club>} live */
export function groupShelf(live) {
  const { group } = live.shown;
  if (group) link = "";
  else if (!live.can("tie_group")) return null;
  return shelf(
    "group",
    words.group.title,
    h("div.card.deeds", null, group ? tied(live, group) : untied(live)),
  );
}

/** @param {Live<Club>} live */
function untied(live) {
  const ask = async () => {
    ({ link } = await live.change("POST", "/group"));
    live.changed();
  };
  if (!link) return [h("p", null, words.group.offer), button(words.group.tie, ask)];
  // A window that opened only after the server's answer would be blocked.
  const choose = { href: link, target: "_blank", rel: "noreferrer" };
  return [h("p", null, words.group.next), h("a.button.primary", choose, words.group.choose)];
}

/** @param {Live<Club>} live @param {NonNullable<Club["group"]>} group */
function tied(live, group) {
  const [label, question, consequence] = words.group.untie;
  const untie = async () =>
    (await confirmed(question, consequence, label)) && live.change("DELETE", "/group");
  const news = (/** @type {"rounds" | "champions" | "daily"} */ kind) =>
    toggle(words.group[kind], group[kind], (on) => live.change("PATCH", "/group", { [kind]: on }));
  return [
    h("p", null, h("b", null, h("bdi", null, group.title))),
    h("p", null, words.group.commands),
    ownTelegram(live),
    live.can("tie_group") && [
      news("rounds"),
      news("champions"),
      news("daily"),
      button(label, untie, { key: "untie" }),
    ],
  ];
}

/** Asked here, where they are known, before Join brings them as a stranger. @param {Live<Club>} live */
function ownTelegram(live) {
  const learn = (/** @type {Json | null} */ known) => {
    notices = known ?? notices;
    live.changed();
  };
  if (boot.me && notices === undefined) {
    notices = null;
    api("GET", "/me/notices").then(learn, () => null);
  }
  const settled = (/** @type {Json} */ each) => each.can_sign_in && each.signs_in !== null;
  if (!notices?.telegram || notices.devices.some(settled)) return null;
  const setUp = async () => learn(await (await import("../notices/settings.js")).chooseNotices());
  return [h("p", null, words.group.notKnown), button(words.group.asYourself, setUp, { key: "own" })];
}
