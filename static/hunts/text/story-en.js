// Each event of a hunt as a sentence.

/** @import { GameEvent, Noun } from "../../games/types.js" */

import { counted } from "../../games/text/format.js";

/**
 * `who` is the hunter, and `what` the foe, find, cause or terrain that the event names.
 * @typedef {Record<string, (event: GameEvent, who: Noun, what: Noun) => string | null>} Story
 */

const points = (/** @type {number} */ count) => counted(Math.abs(count), "point", "points");
const her = (/** @type {Noun} */ who) => (who.gender === "f" ? "her" : "his");

/** @type {Record<string, string>} */
const ARRIVALS = {
  city: "comes back to the City",
  field: "walks across a Field",
  meadow: "walks through a Meadow",
  brush: "pushes into the Brush",
  forest: "walks into the Forest",
  thicket: "forces a way into the Thicket",
  wasteland: "ventures onto the Wasteland",
  mountains: "climbs into the Mountains",
  swamp: "wades into the Swamp",
  river: "fords the River",
  cave: "comes to the mouth of a Cave",
  hut: "comes to a lonely Hut",
  spring: "drinks from a Magic Spring",
};

/** @type {Record<string, (who: string) => string>} */
const FINDS = {
  nothing: () => "All is quiet.",
  empty: () => "Nobody is home.",
  thorns: (who) => `The ${who} is caught in thorns, and will miss a turn.`,
  bog: (who) => `The ${who} is bogged down, and will miss a turn.`,
  drowning: () => "The mire gives way underfoot.",
  whirlpool: () => "A whirlpool!",
  medicine: () => "There is medicine on the shelf.",
  poison: () => "The water is poisoned.",
  vigour: () => "It is the water of life.",
  might: () => "The water gives strength.",
  swiftness: () => "The water gives speed.",
  weakness: () => "The water saps all strength.",
  slowness: () => "The water makes the legs heavy.",
  snake: () => "A Snake rears up!",
  sorcerer: () => "A Sorcerer bars the way and raises his staff.",
  maiden: () => "A Maiden is crying for help.",
  tracks: () => "The Unicorn's Tracks!",
  black_hunter: () => "The Black Hunter steps out of the shadows.",
};

/** @param {GameEvent} event @param {Noun} hunter @param {Noun} what */
function changed({ figure, by, cause }, { name: who }, what) {
  if (figure === "points") {
    if (cause === "trophy") return `That is worth ${points(by)}.`;
    if (cause === "ransom") return `The ${who} buys the Robber off with ${points(by)}.`;
    if (cause === "healer") return `The ${who} pays the healer ${points(by)}.`;
    if (cause === "black_hunter") return `The Black Hunter takes all that the ${who} has: ${points(by)}.`;
    return by ? `That costs ${points(by)}.` : null;
  }
  const amount = `${Math.abs(by)} ${{ life: "Life", strength: "Strength", agility: "Agility" }[/** @type {string} */ (figure)]}`;
  if (by === 0) return `The ${who} has no wounds to heal.`;
  if (cause === "sorcerer")
    return by > 0 ? `His spell gives the ${who} ${amount}.` : `His spell takes ${amount} from the ${who}.`;
  if (by > 0) return `The ${who} ${figure === "life" ? "regains" : "gains"} ${amount}.`;
  if (cause === "snake") return `It bites, and the ${who} loses ${amount}.`;
  return what?.gender ? `The ${who} is wounded, and loses ${amount}.` : `The ${who} loses ${amount}.`;
}

/** @param {GameEvent} event @param {Noun} hunter @param {Noun} foe */
function contest({ contest: kind, won, hunter_total: own, foe_total: other }, { name: who }, { name: foe }) {
  const sums = won ? `${own} to ${other}` : `${other} to ${own}`;
  if (kind === "chase")
    return won ? `The ${who} catches up with the ${foe}, ${sums}.` : `The ${foe} gets away, ${sums}.`;
  if (kind === "flight")
    return won
      ? `The ${who} escapes from the ${foe}, ${sums}.`
      : `The ${who} flees, but the ${foe} is faster, ${sums}.`;
  return won ? `The ${who} fights the ${foe} and wins, ${sums}.` : `The ${foe} beats the ${who}, ${sums}.`;
}

/** @type {Story} */
export const story = {
  set_out: (_, who) => `The ${who.name} sets out from the City.`,
  walked: ({ terrain, to }, who) => `The ${who.name} ${ARRIVALS[terrain]} (${to}).`,
  met: ({ what }, who, foe) => FINDS[what]?.(who.name) ?? `A ${foe.name} appears.`,
  foe_attacks: (_, __, foe) => `The ${foe.name} attacks!`,
  foe_runs: (_, who, foe) => `The ${foe.name} runs, and the ${who.name} gives chase.`,
  foe_flies_off: (_, __, foe) => `The ${foe.name} flies off.`,
  contest,
  tie: ({ hunter_total }) => `A tie at ${hunter_total}: both roll again.`,
  trophy: (_, who, foe) => `The ${who.name} has the ${foe.name} for a trophy.`,
  let_go: (_, who, foe) => `The ${who.name} lets the ${foe.name} go.`,
  passed_by: ({ what }, who, place) =>
    what === "maiden"
      ? `The ${who.name} pretends not to hear.`
      : `The ${who.name} stays outside the ${place.name}.`,
  changed,
  snake_missed: () => "It strikes, and misses.",
  dog_tamed: (_, who) => `The ${who.name} tames the Wild Dog.`,
  dog_lost: ({ took_wound }) =>
    took_wound ? "The Dog takes the blow for his master, and dies." : "The faithful Dog dies in the fight.",
  answered({ what }, who, captor) {
    if (what === "lost") return `She is lost in the wilds, and the ${who.name} searches for her.`;
    if (what === "witch") return "It is no Maiden, but a witch!";
    return what === "mimicry"
      ? "The voice is a Leucrotta's, and it is too late to run!"
      : `She is held by the ${captor.name}!`;
  },
  maiden_not_found: () => "Her cries fade away.",
  maiden_joined: (_, who) => `The Maiden comes along with the ${who.name}.`,
  maiden_kept: () => "The Maiden reaches the bank.",
  maiden_lost({ cause }, who, taker) {
    if (cause === "water") return "The water carries the Maiden away.";
    return cause === "another_maiden"
      ? `The ${who.name}'s first Maiden leaves in a huff.`
      : `The ${taker.name} carries the Maiden off.`;
  },
  tracks_cold: () => "They are cold: the Unicorn is being led already.",
  tracking: ({ won, total, needed }, who) =>
    won
      ? `With ${total}, the ${who.name} finds the Unicorn!`
      : `The trail is lost: ${total}, and it takes ${needed}.`,
  unicorn_captured: (_, who) => `The ${who.name} captures the Unicorn! Now to lead it to the City.`,
  unicorn_left: (_, who) => `It will not be led by the ${who.name}, and slips away.`,
  unicorn_fled: (_, who) => `The Unicorn breaks free from the ${who.name}!`,
  sent_to_city: (_, who, sender) => `The ${sender.name} whisks the ${who.name} off to the City.`,
  fell: (_, who) => `The ${who.name} has fallen.`,
  turn_missed: (_, who) => `The ${who.name} misses a turn.`,
  resigned: (_, who) =>
    who ? `The ${who.name} gives up ${her(who)} hunt.` : "The player gives up the hunt.",
  ended({ reason }, who) {
    if (reason === "unicorn") return `The ${who.name} leads the Unicorn into the City, and wins!`;
    if (reason === "resigned") return "Nobody is left, and the Unicorn stays free.";
    return who
      ? `The last round is over, and the ${who.name} wins on points.`
      : "The last round is over, and nobody is ahead.";
  },
};
