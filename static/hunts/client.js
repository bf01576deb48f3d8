// The hunt in the lobby and the waiting room.

/** @import { Client, Json } from "../games/types.js" */

import { h } from "../games/dom.js";
import { figure, mapName, nouns, tables } from "./art.js";
import { mapPicture } from "./country.js";
import { optionFields } from "./options.js";
import { drawPawns } from "./pawns.js";
import { stat } from "./sheets.js";
import { t } from "./text/index.js";

const EASIEST_FIRST = ["amazon", "ranger", "knight"];

/** @type {Client} */
export const client = {
  blurb: t.blurb,
  emblem: figure("unicorn"),
  portrait: figure,
  characterFacts(role) {
    const build = tables.characters.find((/** @type {Json} */ each) => each.id === role);
    const stats = [
      stat("life", build.life),
      stat("strength", build.strength),
      stat("agility", build.agility),
    ];
    return [h("span.stats", null, stats), h("small", null, t.roles[role])];
  },
  quickStart: {
    title: t.huntAlone,
    games: EASIEST_FIRST.map((id) => ({
      label: nouns[id].name,
      hint: t.hints[id],
      options: {},
      seats: [{ character: id }],
    })),
  },
  lesson: {
    options: { tracking: 9 },
    seats: [{ character: "amazon" }, { character: "knight", bot: "easy" }],
  },
  optionFields,
  describeOptions: ({ options, setup }) => [
    mapName(setup.map),
    options.tracking === 9 ? t.options.short : t.options.full,
    options.dog_takes_wound && t.options.dogTakesWound,
    options.rounds && t.options.roundLimit(options.rounds),
  ],
  picture({ setup, state }) {
    const pawns = (state?.hunters ?? []).flatMap(
      (/** @type {Json | null} */ hunter, /** @type {number} */ seat) =>
        hunter ? [{ ...hunter, seat }] : [],
    );
    return mapPicture(setup.map.rows, {}, drawPawns(pawns, null, 2.6));
  },
};
