// Was it the dice or me? One verdict for each player, and the sum behind it.

/** @import { Room } from "../lib/types.js" */
/** @import { ReviewContext, SeatReview } from "./types.js" */

import { h, icon } from "../lib/dom.js";
import { t } from "../text/index.js";
import { nameInText, seatMark } from "../ui/widgets.js";
import { gain, scaled, signOf } from "./amounts.js";

/** The least that others gave or took, in points, to be worth a sentence. */
const NOTABLE = 5;
const words = t.review.verdict;

/** @param {ReviewContext} context */
export function verdicts(context) {
  const { review, feed } = context;
  const all = review.seats.map((figures) => {
    const { seat } = figures;
    const parts = wholeParts(figures, context);
    const sentences = (review.unit === "turns" ? againstPar : inChance)(parts, seat, context);
    return h(
      "li",
      { class: `seat-${seat}` },
      h("p", null, seatMark(seat), sentences.filter(Boolean).join(" ")),
      sum(parts, seat, context),
      feed.room.seats[seat].stand_in && h("small", null, words.standIn),
      feed.room.seats[seat].former_bot && h("small", null, words.formerBot),
      review.your_best !== null && personalBest(review.your_best, figures, feed.room),
    );
  });
  return h("ul.verdicts", null, all);
}

/** @typedef {Record<"start" | "luck" | "play" | "others" | "end", number>} Parts */

/** Rounded so that they still add up. @param {SeatReview} figures @param {ReviewContext} context @returns {Parts} */
function wholeParts({ start, play, others, end }, { review }) {
  const [first, chosen, given, last] = [start, play, others, end].map((each) =>
    Math.round(scaled(each, review.unit)),
  );
  return { start: first, luck: last - first - chosen - given, play: chosen, others: given, end: last };
}

/** Null for the viewer, unless several share the screen. @param {Room} room @param {number} seat */
function whoIs({ you, seats }, seat) {
  return you.length === 1 && you[0] === seat ? null : nameInText(seats[seat]);
}

/** What else moved a seat's standing, besides its dice and its choices. @param {number} seat @param {ReviewContext} context */
function otherCause(seat, { feed: { room }, standings }) {
  if (room.seats[seat].resigned) return "resigning";
  if (room.status === "abandoned") return "closing";
  if (standings[0].length < room.seats.length) return "joining";
  return room.seats.some((each) => each.resigned) ? "leaving" : "rivals";
}

/** @param {Parts} parts @param {number} seat @param {ReviewContext} context */
function inChance({ luck, play, others }, seat, context) {
  const who = whoIs(context.feed.room, seat);
  return [
    words.chance(who, luck, -play),
    Math.abs(others) >= NOTABLE && words.others[otherCause(seat, context)](others),
  ];
}

/** @param {Parts} parts @param {number} seat @param {ReviewContext} context */
function againstPar({ start, luck, play, end }, seat, { feed: { room } }) {
  const who = whoIs(room, seat);
  return [(room.winner === seat ? words.par : words.stopped)(who, end, start), words.turns(who, -luck, play)];
}

/** @param {Parts} parts @param {number} seat @param {ReviewContext} context */
function sum({ start, luck, play, others, end }, seat, context) {
  const { unit } = context.review;
  const labels = t.review.sum;
  const term = (/** @type {string} */ label, /** @type {string} */ figure, tone = "") =>
    h("div", { class: tone }, h("dt", null, label), h("dd", null, figure));
  const change = (/** @type {string} */ label, /** @type {number} */ by, judged = true) =>
    term(label, signOf(by) + Math.abs(by), by && judged ? (gain(by, unit) > 0 ? "gained" : "cost") : "");
  const whole = (/** @type {number} */ figure) => (unit === "chance" ? `${figure}%` : String(figure));
  const cause = unit === "turns" ? "left" : otherCause(seat, context) === "rivals" ? "rivals" : "other";
  return h(
    "dl.reckoning",
    null,
    term(labels.start[unit], whole(start)),
    change(labels.luck, luck),
    change(labels.play, play),
    others !== 0 && change(labels[cause], others, unit === "chance"),
    term(labels.end[unit], whole(end)),
  );
}

/** @param {number} best @param {SeatReview} figures @param {Room} room */
function personalBest(best, { seat, end }, room) {
  const isThis = room.winner === seat && end === best;
  return h("p.personal-best", null, icon("crown"), isThis ? words.isBest : words.best(best));
}
