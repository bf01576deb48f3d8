// What the duel's pages say, in Russian.

import { counted } from "../../games/text/format.js";

/** The word alone, as it stands after that number. @param {number} count @param {...string} forms */
const after = (count, ...forms) => counted(count, ...forms).replace(/^\d+\s/, "");

/** Short enough for a button, and the same in every case. @param {number} count */
const harm = (count) => `${count}\u00a0ед.\u00a0урона`;

/** @type {typeof import("./en.js").text} */
export const text = {
  blurb:
    "Бросайте снова ради удара посильнее или бейте, пока удача не отвернулась. Поединок для двоих на кубиках и тайных картах.",
  duelABot: "Или сразу на поединок с ботом:",
  life: "Жизни",
  you: "Вы",
  style(life, swords, cards) {
    const dice =
      swords >= 4
        ? "Успехи часты, можно рисковать"
        : swords <= 2
          ? "Успехи редки, бейте пораньше"
          : "Успехи идут ровно";
    const hand = cards >= 2 ? "карт берёт много" : "карт берёт мало";
    return `${dice}; ${hand}${life >= 28 ? "; так просто не убьёшь" : ""}.`;
  },
  cardsHeld: (count) => `На руке ${counted(count, "карта", "карты", "карт")}`,

  options: {
    length: "Поединок длится около 30 ходов, это пять–десять минут.",
    first: "Кто ходит первым",
    coin: "По жребию",
    seat: (seat) => `Игрок ${seat}`,
    edition: "Издание",
    coinTag: "Первый ход по жребию",
    seatTag: (seat) => `Начинает игрок ${seat}`,
  },

  pit: {
    label: "Кубики",
    dieOf: (hero) => `Кубик ${hero.genitive}`,
    deck: (count) => `Колода: ${count}`,
    discard: (count) => `Сброс: ${count}`,
    successes: (count) => ["На кону", after(count, "Успех", "Успеха", "Успехов")],
    wouldDeal: (damage) => ["Удар отнимет", after(damage, "Жизнь", "Жизни", "Жизней")],
    incoming: (damage) => ["Под ударом", after(damage, "Жизнь", "Жизни", "Жизней")],
    softened: (card, amount) => `${card}: на ${amount} меньше`,
    ladder: ["Успехи", "Урон"],
  },

  prompts: {
    ready: "Ваш ход: бросайте.",
    pushing: "Рискнёте или ударите?",
    miss: "Промах. Сыграйте карту или пасуйте.",
    defence: "Удар! Сыграйте карту или стерпите.",
    discard: "Слишком много карт: сбросьте одну.",
  },
  actions: {
    label: "Ваш выбор",
    roll: "Бросить",
    rollAgain: "Ещё бросок",
    strike: "Ударить",
    trade: "Обмен на карту",
    pass: "Пас",
    takeIt: "Стерпеть",
  },
  odds: {
    roll: (chance, stake) => (stake ? `${chance}, на кону ${harm(stake)}` : `${chance} на Успех`),
    atBest: (chance) => `до ${chance} на Успех`,
    futile: "всё равно промах",
    damage: (damage, lethal) => (lethal ? `${harm(damage)}, насмерть` : harm(damage)),
    regains: (life) => `+${counted(life, "Жизнь", "Жизни", "Жизней")}`,
    returns: (life) => `${life} в ответ`,
    raises: (stake) => `урон вырастет до\u00a0${stake}`,
    givesUp: (stake) => (stake ? `упустите ${harm(stake)}` : "терять нечего"),
  },
  hand: {
    yours: "Ваши карты",
    of: (hero) => `Карты ${hero.genitive}`,
    empty: "Карт нет.",
    uncover: (hero) => `Показать карты ${hero.genitive}`,
    cover: "Спрятать карты",
    whichDie: "Какой кубик перебросить?",
    verbs: { play: "Сыграть", strike: "Ударить", discard: "Сбросить" },
  },
  autoPass: "Пасовать за меня, когда сыграть нечего",
  autoPassHint:
    "Нажимать придётся реже, зато долгая пауза выдаст сопернику, что у вас есть подходящая карта.",

  tips: {
    in_discard: "На руке можно держать не больше трёх карт. Выберите, какую сбросить.",
    in_defence:
      "На удар можно ответить одной картой защиты. Вас спросят с любыми картами на руке, так что вопрос ничего не выдаёт.",
    in_miss:
      "После промаха ход кончается, а Успехи сгорают, если только не выручит карта. Те, что можно сыграть сейчас, подсвечены.",
    trade:
      "Урон растёт быстро: 1, 3, 7. А набрав два Успеха или больше, можно обменять их все на одну карту.",
    strike: "Успех! Бейте сейчас, пока урон ваш, или бросайте ещё ради большего. Один промах — и всё сгорит.",
    roll: "Бросьте четыре кубика. Три одинаковые грани — Успех, четыре — сразу два. Чтобы победить, отнимите у соперника все Жизни.",
    draw: "Каждая выпавшая грань «карта» приносит тайную карту, даже при промахе. Когда её играть, написано на ней самой.",
  },
  summary: { longestRun: "Самая длинная серия", costliestMiss: "Самый обидный промах" },
};
