// What a viewer may switch for themselves, and the one offer of sound.

/** @import { Context } from "../context.js" */

import { h, icon } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { playSound } from "../../lib/sounds.js";
import { t } from "../../text/index.js";
import { button, iconButton, preference } from "../../ui/widgets.js";

/** @param {Context} context */
export function watchingSettings({ table, chances, redraw }) {
  const setting = (/** @type {"bar" | "vibration"} */ key) =>
    preference(t.preferences[key], key, true, redraw);
  return [
    "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && setting("vibration"),
    table.headline && chances.open && setting("bar"),
  ];
}

/** In this browser's first game, until it is answered. @param {Context} context */
export function soundOffer({ feed, redraw }) {
  if (feed.over || recall("sounds", null) !== null) return null;
  if (recall("sounds-offered", null) === null) remember("sounds-offered", feed.room.id);
  if (recall("sounds-offered", "") !== feed.room.id) return null;
  const answer = (/** @type {boolean} */ on) => () => {
    remember("sounds", on);
    playSound("die");
    redraw();
  };
  return h(
    "div.sound-offer",
    null,
    button([icon("sound"), t.preferences.offer], answer(true), { class: "plain" }),
    iconButton("close", t.preferences.decline, answer(false)),
  );
}
