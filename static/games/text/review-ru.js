// What a review says in any game, in Russian. A name stands alone before a colon, so it needs no case or gender.

import { counted, measured } from "./format.js";

const points = (/** @type {number} */ size) => measured(size, "пункт", "пункта", "пунктов");
const turns = (/** @type {number} */ size) => measured(size, "ход", "хода", "ходов");
const gave = (/** @type {number} */ change) =>
  `${change > 0 ? "добавили" : "отняли"} ${points(Math.abs(change))}`;
const choices = (/** @type {string | null} */ who) => `${who ? "собственные" : "ваши"} решения`;
const lastGames = (/** @type {number} */ count) =>
  counted(count, "последнюю партию", "последние партии", "последних партий");

/** @param {string | null} who @param {string} sentence */
const about = (who, sentence) =>
  who ? `${who}: ${sentence}` : sentence[0].toUpperCase() + sentence.slice(1);

/** @type {typeof import("./review-en.js").text} */
export const text = {
  title: "Кубики или решения?",
  working: "Взвешиваем каждое решение. Разбор появится здесь.",
  retry: "Попробовать снова",
  whose: "Чью игру разобрать",
  inFigures: "График в цифрах",
  units: { chance: points, turns },
  method: {
    chance:
      "Пункт — это 1% шансов на победу; за долгую партию их можно получить и потерять больше сотни. Каждое решение сравнивается с лучшим, причём учитывается лишь то, что видел игрок. Остальное — везение.",
    turns:
      "Норма — это сколько ходов в среднем уходит при лучшей игре. Каждое решение сравнивается с лучшим. Остальное — везение.",
  },

  verdict: {
    chance(who, luck, cost) {
      const spent = cost ? `отняли\u00a0${luck ? cost : points(cost)}` : "не отняли ничего";
      if (!luck) return about(who, `кубики не помогли и не помешали, а ${choices(who)} ${spent}.`);
      const dice = luck > 0 ? `подарили${who ? "" : " вам"}` : `отняли${who ? "" : " у вас"}`;
      const rest = luck < 0 && cost ? `—\u00a0${cost}` : spent;
      return about(
        who,
        `кубики ${dice} ${points(Math.abs(luck))} шансов на победу, а ${choices(who)} ${rest}.`,
      );
    },
    turns(who, luck, cost) {
      const spent = cost ? `добавили ${turns(cost)}` : "не добавили ни одного хода";
      if (!luck) return `Кубики не помогли и не помешали, а ${choices(who)} ${spent}.`;
      const dice = `${luck > 0 ? "сберегли" : "добавили"}${who ? "" : " вам"} ${turns(Math.abs(luck))}`;
      return `Кубики ${dice}, а ${choices(who)} ${luck < 0 && cost ? `—\u00a0${cost}` : spent}.`;
    },
    par: (who, taken, par) =>
      about(who, `${who ? "победа" : "вы управились"} за ${turns(taken)} при норме ${par}.`),
    stopped: (who, taken, par) => about(who, `игра остановилась через ${turns(taken)} при норме ${par}.`),
    others: {
      rivals: (change) => `Решения соперников ${gave(change)}.`,
      joining: (change) => `Решения соперников и приход нового игрока в сумме ${gave(change)}.`,
      leaving: (change) => `Решения соперников и их выход из игры в сумме ${gave(change)}.`,
      resigning: (change) => `Решения соперников и собственный выход из игры в сумме ${gave(change)}.`,
      closing: (change) => `Решения соперников и закрытие стола в сумме ${gave(change)}.`,
    },
    standIn: "Это место перешло к боту, и его решения тоже в счёте.",
    formerBot: "Сначала на этом месте играл бот, и его решения тоже в счёте.",
    isBest: "Это ваш рекорд на этой карте.",
    best: (best) => `Ваш рекорд на этой карте —\u00a0${turns(best)}.`,
  },
  sum: {
    start: { chance: "Старт", turns: "Норма" },
    luck: "Кубики",
    play: "Решения",
    rivals: "Соперники",
    other: "Прочее",
    left: "Остаток",
    end: { chance: "Итог", turns: "Итог" },
  },

  graph: {
    titles: { chance: "Шансы на победу", turns: "Сколько ходов осталось при лучшей игре" },
    hint: "Коснитесь графика, чтобы перейти к шагу.",
    move: "Шаг",
    mistake: "ошибка",
    throw: "важный бросок",
  },
  lessons: {
    title: "Самые дорогие решения",
    none: "Настоящих ошибок нет: каждое решение было лучшим или почти не уступало ему.",
    noDecisions: "Выбирать ни разу не пришлось.",
    decidedBy: { bot: "Это решение принял бот.", clock: "Время вышло, и решил бот." },
    habit: (name) => `Привычка: ${name}.`,
    inAll: (count) => `в сумме за ${counted(count, "решение", "решения", "решений")}.`,
    find: "Найти ход получше",
    show: "Показать ответ",
    hide: "Скрыть ответ",
    taken: "В партии",
    best: "Лучше",
    instead: (choice) => `Лучше: ${choice}.`,
  },
  puzzle: {
    question: "Что бы вы выбрали?",
    found: "Да, это лучший ход!",
    asGood: (best) => `Верно! Это не хуже лучшего хода: ${best}.`,
    asInTheGame: (best, by) => `Так и было сыграно. На ${by} лучше: ${best}.`,
    missed: (best, by) => `Не совсем. На ${by} лучше: ${best}.`,
    worths: {
      chance: "Шансы на победу после каждого выбора:",
      turns: "Сколько ходов останется после каждого выбора:",
    },
    tags: { best: "лучший", sound: "не хуже", taken: "в партии", picked: "ваш ответ" },
    seeMove: "К этому шагу",
    done: "Готово",
  },
  throws: {
    title: "Самые важные броски",
    none: "Ни один бросок ничего не изменил.",
    by: (name) => `Бросок соперника: ${name}`,
  },

  progress: {
    title: "Цена решения",
    hint: "Сколько в среднем теряло одно решение по сравнению с лучшим в каждой разобранной партии. Чем ниже, тем лучше.",
    kinds: { chance: "в пунктах шансов на победу", turns: "в одиночку, в ходах" },
    game: "Партия",
    cost: "Цена решения",
    tooFew: (cost) =>
      `Пока одно решение обходится в ${cost}. Ещё несколько партий — и станет видно, куда идёт дело.`,
    steady: (cost) => `Игра ровная: одно решение обходится примерно в ${cost}.`,
    better: (lately, before, games) =>
      `Игра всё точнее: за ${lastGames(games)} цена решения —\u00a0${lately}, а раньше была ${before}.`,
    worse: (lately, before, games) =>
      `Ошибки подорожали: за ${lastGames(games)} цена решения —\u00a0${lately}, а раньше была ${before}.`,
  },
};
