// Signing in by a link. It takes a press, since a messenger's scanner may open one and run its scripts.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { dated, isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { text as words } from "../text/link-en.js";
import { wayBack } from "../ui/nickname.js";
import { button, copyField, openDialog, toast } from "../ui/widgets.js";

/** Whether the browser has become the link's player. @param {string} code @param {boolean} ofNotice */
export async function askToSignIn(code, ofNotice) {
  const look = () => api("POST", "/session/link", { code });
  let link = await look().catch(({ message }) => ({ trouble: message }));
  if (link.player && link.player.id === boot.me?.id) {
    toast(words.already(isolated(link.player.name)));
    return false;
  }
  const loss = link.player && (await whatIsLost());
  let done = false;
  await openDialog(words.title, ({ close, redraw }) => {
    if (link.trouble)
      return explained(
        link.trouble,
        button(words.again, () => location.reload()),
      );
    if (!link.player) return runOut(ofNotice && link.bot);
    const signIn = async () => {
      try {
        await api("POST", "/session/code", { code });
        done = true;
        close();
      } catch (refusal) {
        if (/** @type {any} */ (refusal).code === "no_player") link = { ...link, player: null };
        redraw();
        throw refusal;
      }
    };
    const name = isolated(link.player.name);
    return explained(
      [words.signsIn(name), loss && [" ", loss]],
      button(boot.me ? words.stay : t.neverMind, close, { autofocus: Boolean(boot.me) }),
      button(t.account.signIn, signIn, { class: "primary", autofocus: !boot.me }),
    );
  });
  return done;
}

/** Once, and only here, where its player is known: whether their Telegram may sign them in. */
export async function askAboutChat() {
  const known = await api("GET", "/me/notices").catch(() => null);
  const chat = known?.devices.find((/** @type {Json} */ each) => each.can_sign_in && each.signs_in === null);
  if (!chat) return;
  await openDialog(words.chat.question, ({ close }) => {
    const say = (/** @type {boolean} */ signs_in) => async () => {
      await api("PATCH", "/me/telegram", { signs_in });
      close();
    };
    return explained(
      words.chat.consequence(isolated(chat.label)),
      button(words.chat.no, say(false), { autofocus: true }),
      button(words.chat.yes, say(true), { class: "primary" }),
    );
  });
}

/** Before someone who has a player elsewhere makes a second one here. */
export function showWayRound() {
  return openDialog(words.unknown.title, () => [
    h("p", null, words.unknown.advice),
    copyField(words.unknown.link, location.href),
    wayBack(words.otherWay),
  ]);
}

/** For an installed app whose first address was too old to sign it in. */
export function welcomeStrangeApp() {
  const enter = h("a.button.primary", { href: "/account#sign-in" }, words.enterCode);
  return openDialog(t.account.signIn, () => explained(words.strangeApp, enter));
}

/** @param {string} time When it was made. */
export function warnOfOwnersLink(time) {
  return openDialog(words.title, ({ close }) =>
    explained(words.ownerMadeOne(dated(time)), button(words.understood, close, { class: "primary" })),
  );
}

/** Of the player whom this browser knows now, if there is one. */
async function whatIsLost() {
  if (!boot.me) return null;
  const me = await api("GET", "/me").catch(() => null);
  const say = me?.username || me?.has_recovery_code ? words.replaces : t.account.leftBehind;
  return say(isolated(boot.me.name));
}

/** @param {string | false | null} bot Its address, if it can send another link. */
function runOut(bot) {
  if (!bot) return [h("p", null, words.runOut, " ", words.makeAnother), wayBack(words.otherWay)];
  const href = `${bot}?start=go${location.pathname.replaceAll("/", "-").replace(/-$/, "")}`;
  const another = h("a.button.primary", { href, rel: "noreferrer", autofocus: true }, words.getAnother);
  return [
    h("p", null, words.runOut, " ", words.botHasAnother),
    wayBack(words.otherWay),
    h("footer", null, another),
  ];
}

/** @param {Child} explanation @param {...Child} buttons */
function explained(explanation, ...buttons) {
  return [h("p", null, explanation), h("footer", null, buttons)];
}
