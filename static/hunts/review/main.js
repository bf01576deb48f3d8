// A hunt's part in its review: a position again, and its choices in words.

/** @import { Choice, Lesson, Reviewer } from "../../games/review/types.js" */
/** @import { Move, Room } from "../../games/lib/types.js" */

import { asset, h } from "../../games/lib/dom.js";
import {
  boxRound,
  centreOf,
  HEX_WIDTH,
  HEXAGON,
  landscape,
  lineThrough,
  moveTo,
  terrainOf,
} from "../art/country.js";
import { figure, nouns, sight, tile } from "../art/index.js";
import { drawPawns, pawnsOf } from "../art/pawns.js";
import { wayToCapture } from "../hunters/roles.js";
import { figuresOf } from "../hunters/sheets.js";
import { t } from "../text/index.js";
import { text as words } from "../text/review-en.js";
import { renownAtStake, risk, warning } from "../turn/risks.js";
import { describeStep } from "../turn/steps.js";
import { groundOf, isAboutFalling, why } from "./reasons.js";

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
function position(lesson, room, answered = false) {
  const { state, seat } = lesson;
  const hunter = state.hunters[seat];
  if (!hunter) return h("p", null, situation(lesson, room));
  const { choice, foe } = state.encounter ?? {};
  return h(
    "div.hunt-position",
    null,
    surroundings(lesson, room, answered),
    h("p.stats", null, h("b", null, nouns[hunter.role].name), figuresOf(state, seat)),
    state.leading && !hunter.unicorn && h("small", null, t.sheet.taken),
    hunter.unicorn && h("small", null, t.sheet.goHome(state.leading.way.length)),
    state.points_wanted[seat] > 0 &&
      !state.leading &&
      h("small", null, t.sheet.needs(state.points_wanted[seat])),
    choice && h("p.facing", null, foe && sight(foe), words.encounters[choice](nouns[foe])),
  );
}

/**
 * The country round the hunter, with the hexes on offer named, and the ground that each leads to.
 * @param {Lesson} lesson @param {Room} room @param {boolean} answered Then only the best choice's way is drawn.
 */
function surroundings({ state, seat, choices, best }, room, answered) {
  const { at } = state.hunters[seat];
  const centre = centreOf(at);
  const ways = (answered ? [best] : choices).flatMap(({ action, way }) =>
    way?.length ? [[action.to, ...way]] : [],
  );
  const offered = choices.flatMap(({ action }) => action.to ?? []);
  const near = [-1, 1].map((way) => ({
    x: centre.x + way * 2.5 * HEX_WIDTH,
    y: centre.y + way * 0.9 * HEX_WIDTH,
  }));
  const { x, y, width, height } = boxRound([...near, ...[...ways.flat(), ...offered].map(centreOf)]);
  const label = (/** @type {string} */ kind, /** @type {string} */ hex) =>
    h(`g.${kind}`, { transform: moveTo(hex) }, h("polygon", { points: HEXAGON }), h("text", { y: 32 }, hex));
  return h(
    "svg.map-picture",
    { viewBox: `${x} ${y} ${width} ${height}`, role: "img", "aria-label": words.surroundings(at) },
    landscape(room.setup.map.rows),
    state.chase && h("polygon.marked", { points: HEXAGON, transform: moveTo(state.chase.marked) }),
    ways.map((way) => h("polyline.way-on", { points: lineThrough(way) })),
    choices.map(({ action: { to } }) => to && label("step", to)),
    ways.map((way) => label("step.goal", way[way.length - 1])),
    drawPawns(pawnsOf(state.hunters), seat),
  );
}

/** @param {Move} move @param {boolean} gained @param {Room} room */
function oddLuck({ seat, events }, gained, room) {
  const own = events.filter((event) => event.seat === seat);
  const has = (/** @type {string} */ type) => own.some((event) => event.type === type);
  const changes = own.filter(({ type, figure }) => type === "changed" && figure !== "points");
  // What else the throw brought may be what counted.
  if (has("unicorn_captured") || has("unicorn_taken") || has("sent_to_city")) return null;
  if (!isBetterFallen(own[0]?.role, room)) return gained && has("fell") ? words.oddLuck.afresh : null;
  if (gained && (has("fell") || changes.some(({ by }) => by < 0))) return words.oddLuck.hurt;
  if (gained) return has("foe_attacks") && !has("contest") ? words.oddLuck.danger : null;
  const spared = own.findLast(({ type }) => type === "contest")?.won || changes.some(({ by }) => by > 0);
  return spared ? words.oddLuck.spared : null;
}

/** @param {string} role @param {Room} room */
function isBetterFallen(role, room) {
  return role !== "amazon" && !room.options.even_roles;
}

/** @param {Choice} choice @param {Lesson} lesson @param {Room} room */
function describe({ action, odds, way }, { state, seat }, room) {
  const { type, role, to } = action;
  if (role)
    return {
      name: nouns[role].name,
      picture: figure(role),
      stakes: t.knack(role, wayToCapture(role, room.options)),
    };
  if (!to) {
    const stakes = [risk(action, odds, state), renownAtStake(action, state), warning(action, odds, state)];
    return { name: t.choices.labels[type], stakes: stakes.filter(Boolean).join(". ") };
  }
  const ground = groundOf(way, room);
  const { bearing, terrain, remarks } = describeStep(room, state, seat, to, odds);
  return {
    name: `${nouns[terrain].name}, ${to}`,
    picture: tile(terrain),
    stakes: [bearing, ...remarks, ...(ground ? [words.leadsTo(...ground)] : [])].join(". "),
  };
}

/** @type {Reviewer} */
export const reviewer = {
  styles: asset("hunts/review/review.css"),
  situation,
  position,
  choice: describe,
  why,
  picture: (lesson, room) =>
    Boolean(lesson.best.way?.length) && h("div.hunt-position", null, surroundings(lesson, room, true)),
  habits: words.habits,
  oddLuck,
  caveat: (room) =>
    room.seats.some(({ character }) => isBetterFallen(character, room)) ? words.caveat : null,
  aside(lessons) {
    const covers = lessons.filter(isAboutFalling);
    return covers.length ? { ...words.falling, covers } : null;
  },
};
