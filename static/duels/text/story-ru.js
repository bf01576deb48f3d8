// Each event of a duel as a Russian sentence, in the past tense. A card's name is never declined.

/** @import { Noun } from "../../games/types.js" */

import { counted } from "../../games/text/format.js";

const successes = (/** @type {number} */ count) => counted(count, "Успех", "Успеха", "Успехов");

/** In the accusative. */
const lives = (/** @type {number} */ count) => counted(count, "Жизнь", "Жизни", "Жизней");

/** In the accusative. */
const harm = (/** @type {number} */ count) => `${counted(count, "единицу", "единицы", "единиц")} урона`;

/** «Элиен сыграл», «Тара сыграла». @param {Noun} who @param {string} he @param {string} she */
const did = (who, he, she = `${he}а`) => `${who.name} ${who.gender === "f" ? she : he}`;

/** In the accusative. */
const theCard = (/** @type {string | null} */ card) => (card ? `карту «${card}»` : "карту");

/** @type {import("./story-en.js").Story} */
export const story = {
  coin: (_, who) => `По жребию первый ход достался ${who.dative}.`,
  shuffle: () => "Колода перетасована.",
  draw: (_, who, __, card) => `${did(who, "вытянул")} ${theCard(card)}.`,
  turned: () => "Магия обернулась мечами.",
  score: ({ gained, successes: held }, who) =>
    `${gained === 2 ? "Четыре одинаковых!" : "Три одинаковых."} У ${who.genitive} ${successes(held)}.`,
  miss: (_, who) => `${did(who, "промахнулся", "промахнулась")}.`,
  forfeit: ({ successes: held, damage }, who) =>
    `${did(who, "упустил")} ${successes(held)} — ${harm(damage)}.`,
  gain: ({ successes: held }, who) => `Теперь у ${who.genitive} ${successes(held)}.`,
  trade: ({ successes: held }, who) => `${did(who, "обменял")} ${successes(held)} на карту.`,
  discard: (_, who, __, card) => `${did(who, "сбросил")} ${theCard(card)}.`,
  play: (_, who, __, card) => `${did(who, "сыграл")} ${theCard(card)}.`,
  take: (_, who, rival, card) => `${did(who, "выкрал")} у ${rival.genitive} ${theCard(card)}.`,
  air_bell: (_, who) => `Эта карта смягчит следующий удар по ${who.dative}.`,
  air_bell_spent: (_, __, ___, card) => `Карта «${card}» приняла удар на себя и ушла в сброс.`,
  strike: ({ successes: held }, who) => `${did(who, "вложил")} в удар ${successes(held)}.`,
  hit: ({ damage }, who, rival) =>
    damage
      ? `${did(who, "нанёс", "нанесла")} ${rival.dative} ${harm(damage)}.`
      : `У ${rival.genitive} ни царапины.`,
  life({ amount, life, card }, who) {
    if (amount > 0) return `${did(who, "вернул")} себе ${lives(amount)}: теперь ${life}.`;
    if (card) return `${did(who, "потерял")} ${lives(-amount)}: теперь ${life}.`;
    return life ? `У ${who.genitive} теперь ${lives(life)}.` : `У ${who.genitive} не осталось Жизней.`;
  },
  resign: (_, who) => `${did(who, "сложил")} оружие.`,
  victory: (_, who) => `${did(who, "победил")} в поединке!`,
};
