// Sharing a link, and the ways from one game to another.

export const text = {
  share: "Share",
  shareInvite: "Share the invite",
  link: "Link",
  copied: "Link copied. Paste it into a message.",
  /** @param {string} game */
  invited: (game) => `Come and play with me: ${game}`,
  nextGame: "Next game",
  /** @param {number} count */
  waitingGames: (count) => `Next game. Waiting for your move: ${count}`,
  closest: "The closest game",
  watch: "Watch",
};
