// Sharing a link, and the ways from one game to another, in Russian.

/** @type {typeof import("./links-en.js").text} */
export const text = {
  share: "Поделиться",
  shareInvite: "Поделиться приглашением",
  link: "Ссылка",
  copied: "Ссылка скопирована. Вставьте её в сообщение.",
  invited: (game) => `Сыграем? ${game}`,
  nextGame: "Следующая",
  waitingGames: (count) => `Следующая партия. Ждут вашего хода: ${count}`,
  closest: "Самая упорная партия",
  watch: "Смотреть",
};
