// Asking how a map plays, for as long as somebody is looking.

/** @import { Json } from "../../games/lib/types.js" */

import { api, Refusal } from "../../games/lib/api.js";
import { boot } from "../../games/lib/boot.js";
import { h } from "../../games/lib/dom.js";
import { sleep } from "../../games/lib/waits.js";
import { t } from "../text/index.js";

/** With a seed after it, the id of a map that is generated and not saved. */
export const RANDOM = "random:";
export const MOST_ROUNDS = 100_000;

/** @type {Map<string, {findings: Json | null, asking: boolean}>} */
const surveys = new Map();

/** Its length in turns, and each role's wins. @param {Json} map @param {number} tracking @param {() => void} redraw */
export function survey(map, tracking, redraw) {
  return knownOf(map, `tracking=${tracking}`, redraw);
}

/** Its `minutes` for so many seats. @param {Json} map @param {Json} rules @param {number} seats @param {() => void} redraw */
export function timing(map, { rounds, ...rules }, seats, redraw) {
  // A limit that the form itself will refuse is left out.
  const limit = Number.isInteger(rounds) && rounds > 0 && rounds <= MOST_ROUNDS && { rounds };
  return knownOf(map, String(new URLSearchParams({ ...rules, ...limit, seats: String(seats) })), redraw);
}

/**
 * What is known so far. While that is not all, it asks for more and calls `redraw`; a page that
 * no longer shows the map stops calling, and so the work stops.
 * @param {Json} map A saved one has an id. @param {string} query @param {() => void} redraw
 */
function knownOf({ id, rows, owner }, query, redraw) {
  const key = JSON.stringify([rows, query]);
  // One's own map may be redrawn or deleted while the question is on its way, so its hexes are sent.
  const lasting = id && !id.startsWith(RANDOM) && !(owner && owner.id === boot.me?.id);
  const ask = () =>
    lasting
      ? api("GET", `/maps/${id}/survey?${query}`)
      : api("POST", `/drafts/survey?${query}`, { name: "draft", rows });
  const known = surveys.get(key) ?? { findings: null, asking: false };
  surveys.set(key, known);
  if (!known.asking && !(known.findings && known.findings.done >= known.findings.total)) {
    known.asking = true;
    setTimeout(
      async () => {
        try {
          known.findings = await ask();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          await sleep(5000);
        }
        known.asking = false;
        redraw();
      },
      known.findings ? 700 : 0,
    );
  }
  return known.findings;
}

/** @param {Json | null} findings */
export function length(findings) {
  const unfinished = !findings || findings.done < findings.total;
  const told = (/** @type {Json} */ { turns, done, total }) =>
    unfinished ? h("i", null, t.maps.lengthSoFar(turns, done, total)) : t.maps.length(turns);
  return [
    findings?.turns ? told(findings) : t.maps.surveying,
    unfinished &&
      h("progress", {
        "aria-label": t.maps.surveying,
        max: findings?.total ?? 1,
        value: findings?.done ?? 0,
      }),
  ];
}
