// What is at stake: the attacker's banner, the damage table, and what a held throw needs.

/** @import { Frame, Json } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import { faceDie } from "../art/index.js";
import { t } from "../text/index.js";

/** The most steps of the damage table on show. */
const STEPS = 7;

/** @param {Json} told */
export function banner({ phase, successes, damage, turn, outcome }) {
  const classes = [`seat-${turn}`, successes > 0 && "raised", outcome === "forfeit" && "lost"];
  const words = [
    h("span", null, t.pit.strikeFor, " "),
    h("b", { key: damage }, damage),
    h("span", null, h("span.unseen", null, ", "), t.pit.successes(successes)),
  ];
  return phase !== "over" && h("p.stake", { class: classes }, successes ? words : t.pit.nothingAtStake);
}

/** The damage table as a stair, and how far up it the run has come. @param {number[]} table @param {number} successes */
export function ladder(table, successes) {
  const reached = Math.min(successes, table.length);
  const from = Math.max(0, Math.min(reached + 2, table.length) - STEPS);
  const steps = table.slice(from, from + STEPS).map((damage, step) => {
    const count = from + step + 1;
    return h(
      "li",
      { class: count < reached && "climbed", "aria-current": count === reached && "step", vars: { step } },
      h("small", null, count, count === table.length && "+"),
      h("b", null, damage),
    );
  });
  const heading = h(
    "li",
    null,
    t.pit.ladder.map((word, row) => h(row ? "b" : "small", null, word)),
  );
  return h("ul.ladder", null, heading, steps);
}

/** For the eye alone, and it gives way to the story once that has the result. @param {Frame} frame */
export function needs({ held, room, telling }) {
  if (!held || telling?.some(({ type }) => type === "score" || type === "miss")) return null;
  const { at_stake: stake, raises_to: raised, chance, faces, certain } = held.needs;
  const words = t.pit.needs;
  const all = [words.threeAlike, room.options.odds && ` · ${percent(chance)}`];
  const wanted = faces.map((/** @type {string} */ face) => faceDie(face));
  const last = certain ? words.safe : wanted.length ? [words.lastDie, wanted] : words.hopeless;
  return h(
    "p.needs",
    { "aria-hidden": "true" },
    h("b", null, ["held", "landed"].includes(held.phase) || held.first === held.last ? last : all),
    h("span", null, held.kind === "for_the_kill" ? words.forTheKill(raised) : words.risks(stake, raised)),
  );
}
