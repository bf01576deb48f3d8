// Opening a room: by the form, or at one click.

/** @import { Client, Game, Json, QuickGame } from "../../lib/types.js" */

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { visit } from "../../lib/waits.js";
import { freshSalt, witness } from "../../lib/witness.js";
import { t } from "../../text/index.js";
import { requirePlayer } from "../../ui/nickname.js";
import { attempt, choice, openDialog, setter, toggle } from "../../ui/widgets.js";
import { ratingNote } from "./listing.js";

/** @param {Game} game @param {Client} client @param {Json} [preset] @param {string} [club] */
export async function askForRoom(game, client, preset = {}, club = undefined) {
  await requirePlayer();
  // With no clock, a contest waits for whoever walks away.
  const clock = game.head_to_head ? "live" : "none";
  const form = { game: game.id, visibility: "public", club, options: { clock, odds: true, ...preset } };
  const onsubmit = attempt(async () => {
    const room = await api("POST", "/rooms", form);
    witness(room);
    await visit(`/rooms/${room.id}`);
  });
  let unfolded = false;
  openDialog(game.title, ({ redraw }) => {
    const { options } = form;
    const [set, setOption] = [setter(form, redraw), setter(options, redraw)];
    /** @type {[string, string, string][]} */
    const visibilities = [
      ["public", t.options.public, t.options.publicHint],
      ["private", t.options.private, t.options.privateHint],
    ];
    /** @type {[string, string, string][]} */
    const clocks = Object.entries(t.options.clocks).map(([id, label]) => [
      id,
      label,
      id === "none" ? t.options.noClockHint : t.options.clockHint,
    ]);
    const presets = client.presets?.(options, redraw);
    const rest = () => [
      client.optionFields(options, redraw),
      choice(t.options.clock, clocks, options.clock, setOption("clock")),
      toggle(t.options.odds, options.odds, setOption("odds")),
    ];
    const ontoggle = (/** @type {any} */ { target }) => {
      unfolded ||= target.open;
      redraw();
    };
    const fold = () =>
      h(
        "details.more-options",
        { ontoggle },
        h("summary", null, t.newRoom.more),
        unfolded && h("div", null, rest()),
      );
    return h(
      "form.new-room",
      { onsubmit },
      !club && choice(t.options.visibility, visibilities, form.visibility, set("visibility")),
      ratingNote(game, club),
      presets ? [presets.fields, fold()] : rest(),
      h(
        "footer",
        null,
        presets && h("p.chosen", { role: "status" }, presets.summary),
        h("button.button.primary", null, t.options.submit),
      ),
    );
  });
}

/** @type {Map<string, Json>} Rooms whose making was cut short, so that another tap finishes them. */
const halfMade = new Map();

/** @param {Game} game @param {QuickGame} quick @param {{lesson?: boolean}} [how] */
export async function startAtOnce(game, quick, { lesson = false } = {}) {
  await requirePlayer();
  const wanted = JSON.stringify([game.id, quick.options, quick.seats]);
  const begun = halfMade.has(wanted) && (await api("GET", `/rooms/${halfMade.get(wanted)?.id}`));
  const form = { game: game.id, visibility: "private", options: quick.options };
  const room = begun && begun.status !== "abandoned" ? begun : await api("POST", "/rooms", form);
  halfMade.set(wanted, room);
  for (const seat of quick.seats.slice(room.seats.length)) {
    await api("POST", `/rooms/${room.id}/seats`, seat.bot ? seat : { ...seat, salt: freshSalt(room) });
  }
  if (room.status === "waiting") await api("POST", `/rooms/${room.id}/start`);
  halfMade.delete(wanted);
  teach(room, lesson);
  await visit(`/rooms/${room.id}`);
}

/** Turn the tips on, in a first game or a lesson. @param {{id: string, game: string}} room */
export function teach(room, lesson = false) {
  if (!lesson && recall(`taught:${room.game}`, false)) return;
  remember(`tips:${room.id}`, []);
  remember(`taught:${room.game}`, true);
}
