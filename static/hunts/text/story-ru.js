// Each event of a hunt as a Russian sentence, in the past tense.

/** @import { GameEvent, Noun } from "../../games/types.js" */

import { counted } from "../../games/text/format.js";

const points = (/** @type {number} */ count) => counted(Math.abs(count), "очко", "очка", "очков");

/** The form that agrees with the noun. @param {Noun} noun @param {string} he @param {string} she */
const agreeing = (noun, he, she = `${he}а`) => (noun.gender === "f" ? she : he);

/** «Рыцарь вошёл», «Амазонка вошла». @param {Noun} who @param {string} he @param {string} [she] */
const did = (who, he, she) => `${who.name} ${agreeing(who, he, she)}`;

/** «с Вепрем», «со Львом». @param {Noun} noun */
const withWhom = ({ instrumental }) => `${instrumental.startsWith("Ль") ? "со" : "с"} ${instrumental}`;

/** @type {Record<string, (who: Noun) => string>} */
const ARRIVALS = {
  city: (who) => `${did(who, "вернулся", "вернулась")} в Город`,
  field: (who) => `${did(who, "зашагал")} через Поле`,
  meadow: (who) => `${did(who, "вышел", "вышла")} на Луг`,
  brush: (who) => `${did(who, "забрался", "забралась")} в Кустарник`,
  forest: (who) => `${did(who, "вошёл", "вошла")} в Лес`,
  thicket: (who) => `${did(who, "углубился", "углубилась")} в Чащу`,
  wasteland: (who) => `${did(who, "забрёл", "забрела")} на Пустоши`,
  mountains: (who) => `${did(who, "поднялся", "поднялась")} в Горы`,
  swamp: (who) => `${did(who, "побрёл", "побрела")} по Болоту`,
  river: (who) => `${did(who, "пошёл", "пошла")} вброд через Реку`,
  cave: (who) => `${did(who, "подошёл", "подошла")} к Пещере`,
  hut: (who) => `${did(who, "набрёл", "набрела")} на одинокую Избушку`,
  spring: (who) => `${did(who, "напился", "напилась")} из Волшебного источника`,
};

/** @type {Record<string, (who: Noun) => string>} */
const FINDS = {
  nothing: () => "Кругом ни души.",
  empty: () => "Внутри никого не оказалось.",
  thorns: (who) => `${did(who, "запутался", "запуталась")} в колючках и пропустит ход.`,
  bog: (who) => `${did(who, "увяз", "увязла")} по пояс и пропустит ход.`,
  drowning: () => "Под ногами разверзлась трясина!",
  whirlpool: (who) => `${who.accusative} затянуло в водоворот!`,
  medicine: () => "На полке нашлось целебное снадобье.",
  poison: () => "Вода оказалась отравленной.",
  vigour: () => "Да это живая вода!",
  might: () => "Руки налились мощью.",
  swiftness: () => "Ноги сами понесли вперёд.",
  weakness: () => "От этой воды ослабели руки.",
  slowness: () => "Ноги словно налились свинцом.",
  snake: () => "Совсем рядом зашипела Змея!",
  sorcerer: () => "Дорогу заступил Колдун и поднял посох.",
  maiden: () => "Где-то рядом позвала на помощь Девушка.",
  tracks: () => "Следы Единорога!",
  black_hunter: () => "Из тени выступил Чёрный Охотник.",
  robber: () => "Из засады выскочил Разбойник.",
  griffin: () => "Захлопали огромные крылья: Грифон!",
  dragon: () => "Пахнуло дымом, и показался Дракон.",
};

/** In the accusative. @type {Record<string, (count: number) => string>} */
const AMOUNTS = {
  life: (count) => counted(count, "Жизненную Силу", "Жизненные Силы", "Жизненных Сил"),
  strength: (count) => `${counted(count, "единицу", "единицы", "единиц")} Силы`,
  agility: (count) => `${counted(count, "единицу", "единицы", "единиц")} Проворства`,
};

/** @param {GameEvent} event @param {Noun} who */
function scored({ by, cause }, who) {
  if (cause === "trophy") return `За это — ${points(by)}.`;
  if (cause === "ransom") return `${did(who, "откупился", "откупилась")} от Разбойника, отдав ${points(by)}.`;
  if (cause === "healer") return `${did(who, "заплатил")} лекарю ${points(by)}.`;
  if (cause === "black_hunter")
    return `Чёрный Охотник обобрал ${who.accusative} дочиста: минус ${points(by)}.`;
  return by ? `Это обошлось в ${points(by)}.` : null;
}

/** @param {GameEvent} event @param {Noun} who @param {Noun} what */
function changed(event, who, what) {
  const { figure, by, cause } = event;
  if (figure === "points") return scored(event, who);
  if (by === 0) return `Лечить нечего: ${who.name} и без того ${agreeing(who, "здоров")}.`;
  const amount = AMOUNTS[figure](Math.abs(by));
  if (cause === "sorcerer")
    return by > 0 ? `Чары подарили ${who.dative} ${amount}.` : `Чары отняли у ${who.genitive} ${amount}.`;
  if (by > 0)
    return `${figure === "life" ? did(who, "восстановил") : did(who, "обрёл", "обрела")} ${amount}.`;
  if (cause === "snake") return `Укус! ${did(who, "потерял")} ${amount}.`;
  return what?.gender ? `${did(who, "ранен")}: бой отнял ${amount}.` : `${did(who, "потерял")} ${amount}.`;
}

/** @param {GameEvent} event @param {Noun} who @param {Noun} foe */
function contest({ contest: kind, won, hunter_total: own, foe_total: other }, who, foe) {
  const sums = won ? `${own} против ${other}` : `${other} против ${own}`;
  if (kind === "chase")
    return won
      ? `${did(who, "настиг", "настигла")} ${foe.accusative}: ${sums}.`
      : `${did(foe, "ушёл", "ушла")} от погони: ${sums}.`;
  if (kind === "flight")
    return won
      ? `${did(who, "унёс", "унесла")} ноги от ${foe.genitive}: ${sums}.`
      : `${did(who, "бросился", "бросилась")} бежать, но ${did(foe, "оказался", "оказалась")} быстрее: ${sums}.`;
  return won
    ? `${did(who, "сразился", "сразилась")} ${withWhom(foe)} и ${agreeing(who, "победил")}: ${sums}.`
    : `${did(foe, "одолел")} ${who.accusative}: ${sums}.`;
}

/** @type {import("./story-en.js").Story} */
export const story = {
  set_out: (_, who) => `${did(who, "отправился", "отправилась")} из Города на охоту.`,
  walked: ({ terrain, to }, who) => `${ARRIVALS[terrain](who)} (${to}).`,
  met: ({ what }, who, foe) =>
    FINDS[what]?.(who) ?? `Впереди ${agreeing(foe, "показался", "показалась")} ${foe.name}.`,
  foe_attacks: (_, who, foe) => `${did(foe, "бросился", "бросилась")} на ${who.accusative}!`,
  foe_runs: (_, who, foe) =>
    `${did(foe, "пустился", "пустилась")} наутёк, ${who.name} — за ${agreeing(foe, "ним", "ней")}.`,
  foe_flies_off: (_, __, foe) => `${did(foe, "улетел")} прочь.`,
  contest,
  tie: ({ hunter_total: total }) => `Ничья, ${total}:${total}. Кубики брошены снова.`,
  trophy: (_, who, foe) => `У ${who.genitive} новый трофей — ${foe.name}.`,
  let_go: (_, who, foe) => `${did(who, "отпустил")} ${foe.accusative} с миром.`,
  passed_by: ({ what }, who, place) =>
    what === "maiden"
      ? `${did(who, "сделал")} вид, что ничего не слышит.`
      : `${who.name} не ${agreeing(who, "стал")} заходить в ${place.accusative}.`,
  changed,
  snake_missed: () => "Она метнулась, да промахнулась.",
  dog_tamed: (_, who) => `${did(who, "приручил")} Дикого Пса.`,
  dog_lost: ({ took_wound }) =>
    took_wound ? "Пёс заслонил собой хозяина и погиб." : "Верный Пёс погиб в схватке.",
  answered({ what }, who, captor) {
    if (what === "lost") return `Бедняжка заблудилась, и ${did(who, "отправился", "отправилась")} на поиски.`;
    if (what === "witch") return "Да это не Девушка, а Ведьма!";
    return what === "mimicry"
      ? "Это Левкрота кричала девичьим голосом, и бежать уже поздно!"
      : `Она в плену у ${captor.genitive}!`;
  },
  maiden_not_found: () => "Крики стихли вдали.",
  maiden_joined: (_, who) => `Девушка пошла вместе ${withWhom(who)}.`,
  maiden_kept: () => "Девушка выбралась на сушу.",
  maiden_lost({ cause }, who, taker) {
    if (cause === "water") return "Девушка сгинула в тёмной воде.";
    return cause === "another_maiden"
      ? `Прежняя спутница ${who.genitive} обиделась и ушла.`
      : `${did(taker, "похитил")} Девушку.`;
  },
  tracks_cold: () => "Но они давно остыли: Единорога уже ведут в Город.",
  tracking: ({ won, total, needed }, who) =>
    won
      ? `В сумме ${total}: ${did(who, "выследил")} Единорога!`
      : `След оборвался: в сумме ${total}, а нужно ${needed}.`,
  unicorn_captured: (_, who) => `${did(who, "поймал")} Единорога! Осталось довести его до Города.`,
  unicorn_left: (_, who) => `Но тот не дался ${who.dative} в руки и скрылся.`,
  unicorn_fled: (_, who) => `Единорог вырвался из рук ${who.genitive} и умчался!`,
  sent_to_city: (_, who, sender) =>
    `${did(sender, "перенёс", "перенесла")} ${who.accusative} прямиком в Город.`,
  fell: (_, who) => `Так ${agreeing(who, "погиб", "погибла")} ${who.name}.`,
  turn_missed: (_, who) => `${did(who, "пропустил")} ход.`,
  resigned: (_, who) => (who ? `${did(who, "бросил")} охоту.` : "Одним охотником стало меньше."),
  ended({ reason }, who) {
    if (reason === "unicorn")
      return `${did(who, "привёл", "привела")} Единорога в Город и ${agreeing(who, "победил")}!`;
    if (reason === "resigned") return "Охотники разошлись, а Единорог остался на воле.";
    return who
      ? `Последний круг позади: по очкам ${agreeing(who, "победил")} ${who.name}.`
      : "Последний круг позади, а вперёд так никто и не вырвался.";
  },
};
