// The form for a new cup.

/** @import { Client, Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { boot, gameOf } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { visit } from "../lib/waits.js";
import { words } from "../text/clubs-en.js";
import { language } from "../text/format.js";
import { t } from "../text/index.js";
import { span } from "../ui/times.js";
import { attempt, choice, field, openDialog, setter, toggle } from "../ui/widgets.js";
import { titleInput } from "./parts.js";

export const HOURS = [0.05, 0.25, 1, 24, 72, 168];

/** @param {string} clubId @param {Record<string, Client>} clients */
export function askForCup(clubId, clients) {
  const first = boot.games.find((game) => game.head_to_head) ?? boot.games[0];
  /** @type {Json} */
  const form = { game: first.id, format: "knockout", hours: 24, best_of_three: false, clock: "live" };
  /** @type {Record<string, Json>} Each game keeps its own, while the organiser looks at another. */
  const optionsOf = Object.fromEntries(boot.games.map((game) => [game.id, { odds: true }]));
  const today = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const usualName = words.newCup.usualName(today);
  const paired = () => gameOf(form.game).max_seats === 2;
  const onsubmit = attempt(async ({ target }) => {
    const { clock, ...terms } = form;
    const cup = await api("POST", `/clubs/${clubId}/cups`, {
      ...terms,
      name: target.elements.title.value.trim() || usualName,
      best_of_three: form.best_of_three && paired(),
      options: { ...optionsOf[form.game], clock },
    });
    await visit(`/cups/${cup.id}`);
  });
  openDialog(words.newCup.title, ({ redraw }) => {
    const set = setter(form, redraw);
    /** @param {string} legend @param {string} key @param {[unknown, string, string?][]} offered */
    const pick = (legend, key, offered) => choice(legend, offered, form[key], set(key));
    const [client, options] = [clients[form.game], optionsOf[form.game]];
    const hints = words.newCup.formatHints[paired() ? "pairs" : "tables"];
    const clocks = Object.entries(t.options.clocks).filter(([id]) => id !== "none");
    return h(
      "form.new-room",
      { onsubmit },
      field(words.newCup.name, titleInput({ placeholder: usualName })),
      pick(
        words.newCup.game,
        "game",
        boot.games.map((game) => [game.id, game.title]),
      ),
      pick(words.newCup.format, "format", [
        ["knockout", words.formats.knockout, hints.knockout],
        ["league", words.formats.league, hints.league],
      ]),
      paired() && toggle(words.cup.bestOfThree, form.best_of_three, set("best_of_three")),
      client.presets?.(options, redraw).fields,
      pick(
        words.newCup.hours,
        "hours",
        HOURS.map((hours) => [hours, span(hours), words.newCup.hoursHint]),
      ),
      pick(
        t.options.clock,
        "clock",
        clocks.map(([id, label]) => [id, label, t.match.clockRule]),
      ),
      h(
        "details.more-options",
        null,
        h("summary", null, t.newRoom.more),
        h(
          "div",
          { key: form.game },
          client.optionFields(options, redraw),
          toggle(t.options.odds, options.odds, setter(options, redraw)("odds")),
        ),
      ),
      h("footer", null, h("button.button.primary", null, words.newCup.submit)),
    );
  });
}
