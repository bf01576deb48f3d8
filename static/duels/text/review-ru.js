// What a duel's review says, in Russian. A card's name stands in quotes, so it needs no case.

import { counted } from "../../games/text/format.js";

const lives = (/** @type {number} */ count) => counted(count, "Жизнь", "Жизни", "Жизней");
const held = (/** @type {number} */ count, /** @type {number} */ damage) =>
  `На кону ${counted(count, "Успех", "Успеха", "Успехов")} и удар силой\u00a0${damage}.`;

/** @type {typeof import("./review-en.js").text} */
export const text = {
  lives: (own, rival) => `${lives(own)} против\u00a0${rival}.`,
  moments: {
    ready: (successes, damage) => (successes ? held(successes, damage) : "Начало хода."),
    miss: (successes, damage) => (successes ? `Промах. ${held(successes, damage)}` : "Промах."),
    defence: (_, damage) => `Соперник наносит удар силой\u00a0${damage}.`,
    discard: () => "На руке слишком много карт.",
  },
  answer: (card, effect) => `Соперник играет карту «${card}». Ему она велит: «${effect}»`,
  seen: (cards) => `Известны: ${cards}`,
  deciding: "Выбирает",
  alsoHeld: "Ещё на руке:",
  withCard: {
    play: (card) => `Сыграть карту «${card}»`,
    strike: (card) => `Ударить с картой «${card}»`,
    discard: (card) => `Сбросить карту «${card}»`,
  },
  onDie: (play, place, face) => `${play} на ${place}-й кубик (${face})`,

  habits: {
    keeps_cards: ["придерживать карты", "На руке карта ничего не даёт. Играйте её, когда приходит её время."],
    spends_cards: ["тратить карты по мелочам", "Берегите карту для длинной серии или тяжёлого удара."],
    stops_early: [
      "бить слишком рано",
      "С каждым Успехом урон быстро растёт, так что короткую серию стоит продолжить.",
    ],
    rolls_on: [
      "бросать лишний раз",
      "Один промах сжигает всю серию. Останавливайтесь, когда есть что терять.",
    ],
    trades: ["менять серию на карту", "Эти серии стоили дороже неизвестной карты."],
    never_trades: ["слабо бить вместо того, чтобы брать карту", "Новая карта часто полезнее слабого удара."],
  },

  why: {
    breakGuard: "Этот удар не ранит, зато снимает защиту соперника перед ударом посильнее.",
    push: (chance, now, next) =>
      next > now
        ? `Ещё один бросок удаётся в ${chance} случаев, и тогда удар вырастет с ${now} хотя бы до ${next}.`
        : `Ещё один Успех урона не добавит, но бросок удаётся в ${chance} случаев, и здесь риск оправдан.`,
    bank: (damage, miss) =>
      `Удар силой ${damage} можно нанести сразу. А новый бросок в ${miss} случаев даёт промах, и всё может сгореть.`,
    lethal: (damage) => `Урона в ${lives(damage)} хватает, чтобы добить соперника.`,
    trade: (damage) => `Новая карта здесь выгоднее и удара силой ${damage}, и рискованного броска.`,
    noTrade: (damage) => `Удар силой ${damage} дороже одной неизвестной карты.`,
    keep: (card) => `Карта «${card}» здесь даёт слишком мало, её выгоднее приберечь.`,
    discard: (kept, spare) => `При таких Жизнях и картах «${kept}» на руке полезнее, чем «${spare}».`,
    likelier: (chance, other) => `Так промах превращается в Успех в ${chance} случаев, а не в ${other}.`,
    secondChance: (card, chance, damage) =>
      `Карта «${card}» в ${chance} случаев превращает промах в Успех${damage ? ` и спасает удар силой\u00a0${damage}` : ""}.`,
    saves: (card) => `Без карты «${card}» удар смертелен, а с ней поединок продолжается.`,
    softens: (card, from, to) => `Карта «${card}» ослабляет удар с ${from} до ${to}.`,
    sharpens: (card, from, to) => `Карта «${card}» усиливает удар с ${from} до ${to}.`,
    salvages: (card, damage) => `Карта «${card}» отнимает у соперника ${lives(damage)} даже после промаха.`,
    keeps: (card, damage) => `Карта «${card}» спасает удар силой\u00a0${damage}, и ход продолжается.`,
    cancels: (card, other) => `Отменить карту «${other}» здесь выгоднее, чем приберечь карту «${card}».`,
    now: (card, effect) => `Самое время для карты «${card}». ${effect}`,
  },
};
