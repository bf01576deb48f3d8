// The choice that someone else faces, with its odds, for those who watch.

/** @import { Action, Frame, Json } from "../../games/lib/types.js" */

import { h } from "../../games/lib/dom.js";
import { percent } from "../../games/text/format.js";
import { named, seatMark } from "../../games/ui/widgets.js";
import { terrainOf } from "../art/country.js";
import { nouns, tile } from "../art/index.js";
import { text } from "../text/drama-en.js";
import { t } from "../text/index.js";
import { outlook } from "./meanwhile.js";
import { prospects } from "./risks.js";
import { oddsOn, stepMarks } from "./steps.js";

/** More terrains than this leave no room for their names. */
const MOST_NAMED = 3;

/** Null if that seat has none, or the room hides its odds. @param {Frame} frame @param {number | null} seat */
export function facedChoice(frame, seat) {
  const { room, position } = frame;
  if (seat === null || !position.waiting.includes(seat)) return null;
  const { state } = position;
  const encounter = state.encounters ? state.encounters[seat] : state.encounter;
  const options = encounter ? answers(frame, seat) : steps(frame, seat);
  if (options.length === 0) return null;
  const question = text.faced.questions[encounter?.choice ?? "walk"](nouns[encounter?.foe]);
  return h(
    "div.faced-choice",
    { class: encounter ? "answering" : "walking" },
    h("p.seat-label", null, seatMark(seat), named(room.seats[seat]), " ", h("span", null, question)),
    h("ul", null, options),
  );
}

/** @param {Frame} frame @param {number} seat */
function answers(frame, seat) {
  const { actions = [], odds = [] } = frame.publicOdds(seat) ?? {};
  return actions.map((action, index) =>
    h(
      "li",
      null,
      h("b", null, t.choices.labels[action.type]),
      h("small", null, prospect(action, odds[index], frame.position.state.leading)),
    ),
  );
}

/** @param {Action} action @param {Json} odds @param {Json | null} leading */
function prospect({ type }, odds, leading) {
  const { faced } = text;
  if (odds.win !== undefined) {
    const stake = odds.fatal ? "life" : (odds.stakes?.includes("unicorn") || odds.risks_unicorn) && "unicorn";
    return [faced.wins[type](percent(odds.win)), stake && odds.win < 1 && h("em", null, faced.stakes[stake])];
  }
  if (odds.harm !== undefined) return prospects(odds, leading);
  if (odds.cost !== undefined) return faced.points(-odds.cost);
  return odds.points === undefined ? t.choices.plainly[type] : faced.points(odds.points);
}

/** One for each terrain within reach. @param {Frame} frame @param {number} seat */
function steps(frame, seat) {
  const { room, position } = frame;
  const { leading } = position.state;
  const hexes = (outlook(position, room, seat)?.steps ?? []).map((step) => step.to);
  const terrainsOf = (/** @type {string[]} */ hexes) => hexes.map((hex) => terrainOf(room, hex));
  const homeward = leading?.seat === seat ? terrainsOf(leading.nearer) : [];
  if (!position.state.harm) return [];
  const terrains = [...new Set(terrainsOf(hexes))];
  return terrains.map((terrain) => {
    const odds = oddsOn(position.state, seat, terrain) ?? { harm: 0, tracks: 0 };
    const label = `${nouns[terrain].name}. ${prospects(odds, leading)}`;
    return h(
      "li",
      { key: terrain, title: label, class: homeward.includes(terrain) && "homeward" },
      tile(terrain, { role: "img", "aria-label": label }),
      terrains.length <= MOST_NAMED && h("b", { "aria-hidden": "true" }, nouns[terrain].name),
      h("small", { "aria-hidden": "true" }, stepMarks(odds, leading, homeward.includes(terrain))),
    );
  });
}
