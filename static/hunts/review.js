// A hunt's part in its review: a position again, and its choices in words.

/** @import { Choice, Lesson, Reviewer } from "../games/review/types.js" */
/** @import { Room } from "../games/types.js" */

import { asset, h } from "../games/dom.js";
import { figure, nouns, sight, tile } from "./art.js";
import { boxRound, centreOf, HEX_WIDTH, HEXAGON, landscape, moveTo, terrainOf } from "./country.js";
import { drawPawns, pawnsOf } from "./pawns.js";
import { isAboutFalling, why } from "./reasons.js";
import { risk, warning } from "./risks.js";
import { wayToCapture } from "./roles.js";
import { companions, stat } from "./sheets.js";
import { describeStep } from "./steps.js";
import { t } from "./text/index.js";
import { text as words } from "./text/review-en.js";

/** @param {Lesson} lesson @param {Room} room */
function situation({ state, seat }, room) {
  const hunter = state.hunters[seat];
  if (!hunter) return words.situations.new_hunter;
  const { choice, foe } = state.encounter ?? {};
  const place = `${nouns[terrainOf(room, hunter.at)].name}, ${hunter.at}`;
  const question = choice
    ? words.encounters[choice](nouns[foe])
    : words.situations[hunter.unicorn ? "home" : "walk"];
  return `${words.hunter(nouns[hunter.role].name, hunter.life)} ${place}. ${question}`;
}

/** @param {Lesson} lesson @param {Room} room */
function position(lesson, room) {
  const { state, seat } = lesson;
  const hunter = state.hunters[seat];
  if (!hunter) return h("p", null, situation(lesson, room));
  const { choice, foe } = state.encounter ?? {};
  const bonus = hunter.unicorn ? state.leading.bonus : undefined;
  return h(
    "div.hunt-position",
    null,
    surroundings(lesson, room),
    h(
      "p.stats",
      null,
      h("b", null, nouns[hunter.role].name),
      stat("life", hunter.life),
      stat("strength", hunter.strength, bonus),
      stat("agility", hunter.agility, bonus),
      stat("points", hunter.points),
      companions(hunter),
    ),
    state.leading && !hunter.unicorn && h("small", null, t.sheet.taken),
    hunter.unicorn && h("small", null, t.sheet.goHome(state.leading.way.length)),
    state.points_wanted[seat] > 0 &&
      !state.leading &&
      h("small", null, t.sheet.needs(state.points_wanted[seat])),
    choice && h("p.facing", null, foe && sight(foe), words.encounters[choice](nouns[foe])),
  );
}

/** The country round the hunter, with the hexes on offer named. @param {Lesson} lesson @param {Room} room */
function surroundings({ state, seat, choices }, room) {
  const { at } = state.hunters[seat];
  const centre = centreOf(at);
  const { x, y, width, height } = boxRound(
    [-1, 1].map((way) => ({ x: centre.x + way * 3 * HEX_WIDTH, y: centre.y + way * 1.3 * HEX_WIDTH })),
  );
  const steps = choices.flatMap(({ action: { to } }) =>
    to
      ? h("g.step", { transform: moveTo(to) }, h("polygon", { points: HEXAGON }), h("text", { y: 32 }, to))
      : [],
  );
  return h(
    "svg.map-picture",
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      preserveAspectRatio: "xMidYMid slice",
      role: "img",
      "aria-label": words.surroundings(at),
    },
    landscape(room.setup.map.rows),
    steps,
    drawPawns(pawnsOf(state.hunters), seat),
  );
}

/** @param {Choice} choice @param {Lesson} lesson @param {Room} room */
function describe({ action, odds }, { state, seat }, room) {
  const { type, role, to } = action;
  if (role)
    return {
      name: nouns[role].name,
      picture: figure(role),
      stakes: t.knack(role, wayToCapture(role, room.options)),
    };
  if (!to) {
    const stakes = [risk(action, odds, state), warning(action, odds, state)];
    return { name: t.choices.labels[type], stakes: stakes.filter(Boolean).join(". ") };
  }
  const { side, terrain, remarks } = describeStep(room, state, seat, to, odds);
  return {
    name: `${nouns[terrain].name}, ${to}`,
    picture: tile(terrain),
    stakes: [t.choices.directions[side], ...remarks].join(". "),
  };
}

/** @type {Reviewer} */
export const reviewer = {
  styles: asset("hunts/review.css"),
  situation,
  position,
  choice: describe,
  why,
  aside(lessons, room) {
    const covers = lessons.filter((lesson) => isAboutFalling(lesson, room));
    return covers.length ? { ...words.falling, covers } : null;
  },
};
