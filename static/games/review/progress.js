// On a profile: what a decision has cost a player, from game to game.

/** @import { Unit } from "./types.js" */

import { gameOf } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { dated } from "../text/format.js";
import { t } from "../text/index.js";
import { scaled } from "./amounts.js";
import { textForm } from "./text-form.js";

/** @typedef {{room: string, game: string, created: string, unit: Unit, cost: number}} Played */

/** The fewest games that show a trend. */
const ENOUGH = 4;
/** A change by less than this share is no trend. */
const STEADY = 0.15;
const words = t.review.progress;

/** One graph for each game and unit. @param {Played[]} progress Oldest first. */
export function progressSection(progress) {
  /** @type {Map<string, Played[]>} */
  const series = new Map();
  for (const played of progress) {
    const key = `${played.game} ${played.unit}`;
    series.set(key, [...(series.get(key) ?? []), played]);
  }
  return (
    series.size > 0 && [
      h("h2.flourish", null, words.title),
      h("p", null, h("small", null, words.hint)),
      h("div.progress", null, [...series.values()].map(graph)),
    ]
  );
}

/** @param {number} cost @param {Unit} unit */
function costText(cost, unit) {
  return t.review.units[unit](Number(scaled(cost, unit).toPrecision(2)));
}

/** @param {Played[]} games */
function meanCost(games) {
  return games.reduce((sum, { cost }) => sum + cost, 0) / games.length;
}

/** The later half of the games against the earlier. @param {Played[]} games */
function trend(games) {
  const [{ unit }] = games;
  const usual = costText(meanCost(games), unit);
  if (games.length < ENOUGH) return words.tooFew(usual);
  const half = Math.floor(games.length / 2);
  const [before, lately] = [meanCost(games.slice(0, -half)), meanCost(games.slice(-half))];
  if (Math.abs(lately - before) <= STEADY * Math.max(before, lately)) return words.steady(usual);
  return (lately < before ? words.better : words.worse)(costText(lately, unit), costText(before, unit), half);
}

/** @param {Played[]} games */
function graph(games) {
  const [{ game, unit }] = games;
  const most = Math.max(...games.map(({ cost }) => cost));
  const height = (/** @type {number} */ cost) => (most ? cost / most : 0);
  const line = games.map(({ cost }, index) => `${index + 0.5} ${(1 - height(cost)).toFixed(3)}`);
  // The text form has the same links for a keyboard and a screen reader.
  const points = games.map(({ room, created, cost }) =>
    h("a", {
      href: `/rooms/${room}`,
      tabindex: -1,
      title: `${dated(created)}: ${costText(cost, unit)}`,
      vars: { y: height(cost) },
    }),
  );
  const rows = games.map(({ room, created, cost }) => [
    h("a", { href: `/rooms/${room}` }, dated(created)),
    costText(cost, unit),
  ]);
  const dates = new Set([games[0], games[games.length - 1]].map(({ created }) => dated(created)));
  return h(
    "figure.card",
    null,
    h("figcaption", null, h("b", null, gameOf(game).title), " ", h("small", null, words.kinds[unit])),
    h("p", null, trend(games)),
    h(
      "div",
      { "aria-hidden": "true" },
      h("small", null, costText(most, unit)),
      h(
        "div.games-played",
        null,
        h(
          "svg",
          { viewBox: `0 0 ${games.length} 1`, preserveAspectRatio: "none" },
          h("path", { d: `M${line.join("L")}` }),
        ),
        points,
      ),
      h(
        "p.dates",
        null,
        [...dates].map((date) => h("small", null, date)),
      ),
    ),
    textForm([words.game, words.cost], rows),
  );
}
