// Each event of a duel as a Russian sentence, in the past tense. A card's name is never declined.

/** @import { Noun } from "../../games/types.js" */

import { counted, listed } from "../../games/text/format.js";

const successes = (/** @type {number} */ count) => counted(count, "Успех", "Успеха", "Успехов");

/** In the accusative. */
const lives = (/** @type {number} */ count) => counted(count, "Жизнь", "Жизни", "Жизней");

/** In the accusative. */
const harm = (/** @type {number} */ count) => `${counted(count, "единицу", "единицы", "единиц")} урона`;

/** «сыграл», «сыграла». @param {Noun} who @param {string} he @param {string} she */
const verb = (who, he, she = `${he}а`) => (who.gender === "f" ? she : he);

/** «Элиен сыграл», «Тара сыграла». @param {Noun} who @param {string} he @param {string} [she] */
const did = (who, he, she) => `${who.name} ${verb(who, he, she)}`;

/** In the accusative. */
const theCard = (/** @type {string | null} */ card) => (card ? `карту «${card}»` : "карту");

const CARDS = ["карту", "две карты", "три карты", "четыре карты"];

/** In the accusative. @param {(string | null)[]} drawn */
function cards(drawn) {
  if (!drawn[0]) return CARDS[drawn.length - 1];
  return `${drawn.length > 1 ? "карты" : "карту"} ${listed(drawn.map((card) => `«${card}»`))}`;
}

/** @param {Noun} defender @param {boolean} passed */
const unanswered = (defender, passed) => (passed ? `${did(defender, "не стал")} защищаться. ` : "");

/** @type {import("./story-en.js").Story} */
export const story = {
  coin: (_, { who }) => `По жребию первый ход достался ${who.dative}.`,
  shuffle: () => "Колода перетасована.",
  draw: (_, { who, drawn }) => `${did(who, "вытянул")} ${cards(drawn)}.`,
  turn: (_, { who, rival, passed }) =>
    passed ? `${did(rival, "спасовал")}, и ход перешёл к ${who.dative}.` : null,
  turned: () => "Магия обернулась мечами.",
  score: ({ gained, successes: held }, { who }) =>
    `${gained === 2 ? "Совпали все четыре!" : "Три грани совпали."} У ${who.genitive} ${successes(held)}.`,
  miss(_, { who, drawn }) {
    const solace = drawn.length ? `, зато ${verb(who, "вытянул")} ${cards(drawn)}` : "";
    return `${did(who, "промахнулся", "промахнулась")}${solace}.`;
  },
  forfeit({ successes: held, damage }, { who, passed }) {
    const lost = passed ? `${did(who, "спасовал")} и ${verb(who, "упустил")}` : did(who, "упустил");
    return `${lost} ${successes(held)}${damage ? ` — удар на ${harm(damage)}` : ""}.`;
  },
  gain: ({ successes: held }, { who }) => `Теперь у ${who.genitive} ${successes(held)}.`,
  trade: ({ successes: held }, { who }) => `${did(who, "обменял")} ${successes(held)} на карту.`,
  discard: (_, { who, card }) => `${did(who, "сбросил")} ${theCard(card)}.`,
  play: (_, { who, card }) => `${did(who, "сыграл")} ${theCard(card)}.`,
  take: (_, { who, rival, card }) => `${did(who, "выкрал")} у ${rival.genitive} ${theCard(card)}.`,
  air_bell: (_, { who }) => `Эта карта смягчит следующий удар по ${who.dative}.`,
  air_bell_spent: (_, { who, card, passed }) =>
    `${unanswered(who, passed)}Карта «${card}» смягчила удар и ушла в сброс.`,
  strike: ({ successes: held }, { who }) => `${did(who, "вложил")} в удар ${successes(held)}.`,
  hit: ({ damage }, { who, rival, passed }) =>
    unanswered(rival, passed) +
    (damage
      ? `${did(who, "нанёс", "нанесла")} ${rival.dative} ${harm(damage)}.`
      : `У ${rival.genitive} ни царапины.`),
  life({ amount, life, card }, { who }) {
    if (amount > 0) return `${did(who, "вернул")} себе ${lives(amount)}, теперь их ${life}.`;
    if (card)
      return `${did(who, "потерял")} ${lives(-amount)}, ${life ? `в запасе ещё ${life}` : "и больше их не осталось"}.`;
    return life ? `У ${who.genitive} теперь ${lives(life)}.` : `У ${who.genitive} не осталось Жизней.`;
  },
  resign: (_, { who }) => `${did(who, "сложил")} оружие.`,
  victory: (_, { who }) => `${did(who, "победил")} в поединке!`,
};
