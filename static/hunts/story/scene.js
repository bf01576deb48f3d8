// The encounter: who met what, the dice, and what has just happened.

/** @import { Child } from "../../games/lib/dom.js" */
/** @import { Frame, GameEvent, Json, Move } from "../../games/lib/types.js" */

import { h, icon, meaning } from "../../games/lib/dom.js";
import { roomAt } from "../../games/room/seats.js";
import { pipDie } from "../../games/ui/dice.js";
import { named, seatMark } from "../../games/ui/widgets.js";
import { figure, nouns, sight, tables, tile } from "../art/index.js";
import { latestTurn, together } from "../hunters/following.js";
import { stat } from "../hunters/sheets.js";
import { t } from "../text/index.js";
import { rollOffs } from "./roll-off.js";
import { dogsBonus } from "./telling.js";

/**
 * Where a turn took place, what was met and the dice. A seat that resigned is nowhere.
 * @param {Move[]} turn @param {Move} [playing] The move whose dice are still falling.
 */
function sceneOf(turn, playing) {
  /** @type {{terrain: string | null, met: string | null, dice: Json[]}} */
  const scene = { terrain: "city", met: null, dice: [] };
  for (const move of turn) {
    for (const event of move.events) {
      const { type, what } = event;
      // Those dice are everyone's, and have a scene of their own.
      if (event.purpose === "roll_off" || event.purpose === "choice") continue;
      if (type === "resigned") scene.terrain = null;
      else if (type === "die") scene.dice.push({ ...event, falling: move === playing });
      else if (type === "tracking")
        scene.dice[scene.dice.length - 1].extras = {
          dog: dogsBonus(event, move.events),
          renown: event.renown ?? 0,
        };
      scene.terrain = event.terrain ?? scene.terrain;
      if (type === "met" || (type === "answered" && nouns[what]?.gender)) scene.met = what;
      if (what === "mimicry") scene.met = "leucrotta";
      if ((type === "tracking" && event.won) || (type === "on_heels" && event.seat === move.seat))
        scene.met = "unicorn";
      scene.met = event.foe ?? scene.met;
    }
  }
  return scene;
}

/** A seat's latest turn. @param {Frame} frame @param {number | null} seat */
export function scene(frame, seat) {
  const deciding = rollOffs(frame.recent[0]?.events ?? []);
  if (deciding.length > 0) return rollOffScene(frame, deciding);
  const turn = latestTurn(frame, seat);
  if (seat === null || turn.length === 0) {
    return h(
      "section.scene.opening.bare",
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
  const { met, terrain, dice } = sceneOf(turn, frame.telling ? frame.recent[0] : undefined);
  const pictured = met && sight(met, { key: met });
  const foe = met && tables.foes[met];
  const place = terrain ? tile(terrain, { key: terrain }) : h("span.medallion", null, icon("flag"));
  const subject = pictured ? met : terrain;
  const { seq, events } = turn[turn.length - 1];
  const { seats } = roomAt(frame.room, seq);
  const title = [
    h("b", null, subject ? nouns[subject].name : t.sheet.resigned),
    foe && [stat("strength", foe.strength), stat("agility", foe.agility), stat("points", foe.points)],
    seats.length > 1 && h("small.whose", null, seatMark(seat), named(seats[seat])),
  ];
  // How the next round begins is no part of this hunter's story, and the Unicorn's choice is told by its outcome.
  const aside = (/** @type {GameEvent} */ event) =>
    ["marked", "unicorn_chooses"].includes(event.type) ||
    (together(frame.room) && ["turn_missed", "on_heels"].includes(event.type) && event.seat !== seat);
  const story = events.filter((event) => !aside(event));
  const portraits = {
    foe: foe && portrait(met),
    hunter: dice.length > 0 && portrait(dice[0].role, { class: `seat-${seat}` }),
  };
  return h(
    "section.scene",
    { "aria-label": t.scene.label, "data-seat": seat, class: dice.length === 0 && !frame.telling && "bare" },
    h(
      "div",
      { key: seat },
      h("div.met", null, pictured || place),
      h("p.title", null, title),
      frame.captionOf(story, seq),
      h("div.tray", null, throws(dice, portraits)),
    ),
  );
}

/** Each tied seat's die. @param {Frame} frame @param {Json[][]} throws */
function rollOffScene({ telling, caption, recent }, throws) {
  const ended = recent[0].events.find(({ type }) => type === "ended");
  const drawn = throws.map((dice, index) => {
    const latest = index === throws.length - 1;
    const contenders = dice.map((die) =>
      h(
        "span.contender",
        { key: die.seat, class: latest && ended?.seat === die.seat && "victor" },
        seatMark(die.seat),
        face({ ...die, falling: latest && telling !== null }),
      ),
    );
    const attributes = { key: index, class: !latest && "earlier", vars: { age: throws.length - index } };
    return h("div.throw", attributes, h("div", null, contenders));
  });
  return h(
    "section.scene.roll-off",
    { "aria-label": t.scene.label },
    h(
      "div",
      null,
      h("div.met", null, h("span.medallion", null, icon("crown"))),
      h("p.title", null, h("b", null, t.scene.rollOff)),
      caption,
      h("div.tray", null, drawn),
    ),
  );
}

/** @param {string} id @param {Json} [attributes] */
function portrait(id, attributes) {
  return figure(id, { ...meaning(nouns[id].name), ...attributes });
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
    const body = first.side && latest ? contest(dice, portraits) : [dice.map(face), extras(dice)];
    return h(
      "div.throw",
      { key: index, class: !latest && "earlier", vars: { age: groups.length - index } },
      h("div", null, body),
      h("small", null, t.scene.purposes[first.purpose]),
    );
  });
}

/** What the Dog and Renown add to a pair of tracking dice, and the sum. @param {Json[]} dice */
function extras([first, second]) {
  const { dog = 0, renown = 0 } = second?.extras ?? {};
  if (dog + renown === 0) return null;
  const total = h("b", null, first.value + second.value + dog + renown);
  const sources = [dog > 0 && portrait("dog"), renown > 0 && icon("renown")];
  return h("span.contender", null, sources, h("span.sum", null, `+${dog + renown}`, total));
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
