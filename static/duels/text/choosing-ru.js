// What the form for a new duel, and a room, say of editions, in Russian.

/** @type {typeof import("./choosing-en.js").text} */
export const text = {
  edition: "Кубики и карты",
  builtIn: "Издания Корчмы",
  mine: "Мои издания",
  others: "Издания других игроков",
  builtInHint: "Издание самой Корчмы.",
  ownHint: "Издание игрока. Поединок идёт без рейтинга.",
  more: "Ещё издания",
  make: "Ввести свои",
  ownTag: (name) => `Издание игрока: «${name}»`,
};
