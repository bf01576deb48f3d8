// The encounter: who met what, the dice, and what has just happened.

/** @import { Child } from "../games/dom.js" */
/** @import { Frame, Json } from "../games/types.js" */

import { pipDie } from "../games/dice.js";
import { h } from "../games/dom.js";
import { seatMark } from "../games/widgets.js";
import { figure, nouns, sight, tables, tile } from "./art.js";
import { stat } from "./sheets.js";
import { t } from "./text/index.js";

/** The state's scene, with as much of the move as has been told. @param {Frame} frame @returns {Json | null} */
function sceneOf({ position, settled, telling }) {
  let scene = position.state.scene && { ...position.state.scene, dice: [...position.state.scene.dice] };
  // The state keeps the last walk's scene, which for a new hunter is how the old one fell.
  const arrival = (telling ?? settled?.events)?.find((event) => event.type === "set_out");
  if (scene && arrival && !position.state.encounter) {
    scene = { seat: arrival.seat, terrain: "city", met: null, dice: [] };
  }
  for (const event of telling ?? []) {
    if (event.type === "walked") scene = { seat: event.seat, terrain: event.terrain, met: null, dice: [] };
    else if (event.type === "die") scene?.dice.push({ ...event, falling: true });
    else if (scene)
      scene.met = event.foe ?? (event.type === "met" || event.what === "witch" ? event.what : scene.met);
    if (event.type === "tracking" && event.won) scene.met = "unicorn";
    if (event.type === "answered" && tables.foes[event.what]) scene.met = event.what;
  }
  return scene;
}

/** @param {Frame} frame */
export function scene(frame) {
  const shown = sceneOf(frame);
  if (!shown) {
    return h(
      "section.scene.opening",
      null,
      h(
        "div",
        null,
        h("div.met", null, figure("unicorn")),
        h("p.title", null, h("b", null, nouns.unicorn.name)),
        h("div.words", null, h("p", null, t.scene.opening)),
        h("div.tray"),
      ),
    );
  }
  const { met, terrain, dice } = shown;
  const pictured = met && sight(met, { key: met });
  const foe = tables.foes[met];
  const title = [
    h("b", null, nouns[pictured ? met : terrain].name),
    foe && [stat("strength", foe.strength), stat("agility", foe.agility), stat("points", foe.points)],
  ];
  return h(
    "section.scene",
    { "aria-label": t.scene.label },
    h(
      "div",
      null,
      h("div.met", null, pictured || tile(terrain, { key: terrain })),
      h("p.title", null, title),
      frame.caption,
      h("div.tray", null, throws(dice, { foe: foe && portrait(met), hunter: hunterIn(frame, shown.seat) })),
    ),
  );
}

/** @param {string} id @param {Json} [attributes] */
function portrait(id, attributes) {
  return figure(id, { role: "img", "aria-label": nouns[id].name, title: nouns[id].name, ...attributes });
}

/** Who rolled. The seat may since have lost that hunter, or taken another. @param {Frame} frame @param {number} seat */
function hunterIn({ position, settled, telling }, seat) {
  const latest = [...(settled?.events ?? []), ...(telling ?? [])].findLast(
    (event) => event.seat === seat && ["die", "set_out"].includes(event.type),
  );
  const role = latest ? latest.type === "die" && latest.role : position.state.hunters[seat]?.role;
  return role ? portrait(role, { class: `seat-${seat}` }) : seatMark(seat);
}

/** Dice that were thrown together, side by side. @param {Json[]} thrown @param {Record<string, Child>} portraits */
function throws(thrown, portraits) {
  /** @type {Json[][]} */
  const groups = [];
  for (const die of thrown) {
    const last = groups[groups.length - 1];
    const second = die.side === "hunter" || (die.purpose === "tracking" && last?.[0].purpose === "tracking");
    if (second) last.push(die);
    else groups.push([die]);
  }
  return groups.map((group, index) => {
    const [first] = group;
    const latest = index === groups.length - 1;
    const tied = first.side && groups[index + 1]?.[0].purpose === first.purpose;
    if (tied) return null;
    // An earlier throw may be drawn anew, and must not tumble a second time.
    const dice = latest ? group : group.map((die) => ({ ...die, falling: false }));
    const body = first.side && latest ? contest(dice, portraits) : dice.map(face);
    return h(
      "div.throw",
      { key: index, class: !latest && "earlier", vars: { age: groups.length - index } },
      h("div", null, body),
      h("small", null, t.scene.purposes[first.purpose]),
    );
  });
}

/** @param {Json} die */
function face(die) {
  return pipDie(die.value, { class: [die.falling && "falling", die.side === "foe" && "dark"] });
}

/** Both sums, the foe's first. @param {Json[]} pair @param {Record<string, Child>} portraits */
function contest(pair, portraits) {
  const totals = pair.map((die) => die.value + die.bonus);
  return pair.map((die, index) => {
    const winning = pair.length === 2 && totals[index] > totals[1 - index];
    const sum = h("span.sum", null, `+${die.bonus}`, h("b", { class: winning && "winning" }, totals[index]));
    return [
      index === 1 && h("span.versus", { "aria-hidden": "true" }, ":"),
      h(
        "span.contender",
        { key: die.side, class: [die.side, die.falling && "falling", pair[1]?.falling && "undecided"] },
        portraits[die.side],
        face(die),
        sum,
      ),
    ];
  });
}
