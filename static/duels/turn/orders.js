// Standing orders for one's defence in a daily duel.

/** @import { Frame, Json, Room } from "../../games/lib/types.js" */

import { api } from "../../games/lib/api.js";
import { streaming } from "../../games/lib/boot.js";
import { h } from "../../games/lib/dom.js";
import { can } from "../../games/lib/rooms.js";
import { button, field, openDialog, setter, toast, toggle } from "../../games/ui/widgets.js";
import { text as t } from "../text/orders-en.js";

/** @type {Json | null | undefined} As the server last told them; undefined until it has. */
let known;
let asked = false;

/** @param {Room} room */
function pathOf(room) {
  const [seat] = room.you;
  const allowed = room.you.length === 1 && can(room, "leave_orders", seat) && !streaming;
  return allowed && `/rooms/${room.id}/seats/${seat}/orders`;
}

/** For the wait between one's turns, when orders are of use. @param {Frame} frame */
export function ordersButton({ room, live, guard, redraw }) {
  const path = live && pathOf(room);
  if (!path) return null;
  if (!asked) {
    asked = true;
    // The button only says less if this fails, and pressing it asks again.
    request("GET", path).then(redraw, () => null);
  }
  const label = [h("b", null, t.title), known !== undefined && h("small", null, known ? t.left : t.none)];
  const { "aria-disabled": resting } = guard(redraw);
  return button(label, () => edit(room, path, redraw), {
    key: "orders",
    class: "orders",
    "aria-disabled": resting,
  });
}

/** @param {Room} room @param {() => void} redraw */
export function ordersSetting(room, redraw) {
  const path = pathOf(room);
  return (
    path &&
    h(
      "p.row",
      null,
      button(t.title, () => edit(room, path, redraw)),
    )
  );
}

/** @param {string} method @param {string} path @param {Json} [body] */
async function request(method, path, body) {
  known = (await api(method, path, body)).orders;
}

/** @param {Room} room @param {string} path @param {() => void} changed */
async function edit(room, path, changed) {
  await request("GET", path);
  const { damage, deck } = room.setup.edition;
  const orders = { defend_from: damage[2] ?? damage[1], ask_from: null, allow_cards: false, ...known };
  await openDialog(t.title, ({ close, redraw }) => {
    const send = (/** @type {string} */ method, /** @type {string} */ done) => async () => {
      await request(method, path, method === "PUT" ? { orders } : undefined);
      close();
      toast(done);
    };
    const set = setter(orders, redraw);
    const threshold = (/** @type {"defend_from" | "ask_from"} */ name) => {
      const steps = [...new Set([...damage, orders[name] ?? 1])].sort((one, other) => one - other);
      const options = steps.map((least) => h("option", { value: least }, t.from(least)));
      const onchange = (/** @type {any} */ { target }) => set(name)(Number(target.value) || null);
      const never = h("option", { value: "" }, t[name].never);
      return field(
        t[name].label,
        h("select", { name, value: orders[name] ?? "", onchange }, never, options),
        t[name].hint,
      );
    };
    return [
      h("p", null, t.about),
      threshold("defend_from"),
      threshold("ask_from"),
      deck.some((/** @type {Json} */ card) => card.effect === "cancel") &&
        toggle(t.allowCards, orders.allow_cards, set("allow_cards"), t.allowCardsHint),
      h("small", null, t.secrecy),
      h(
        "footer",
        null,
        known && button(t.withdraw, send("DELETE", t.withdrawn)),
        button(t.leave, send("PUT", t.saved), { class: "primary" }),
      ),
    ];
  });
  changed();
}
