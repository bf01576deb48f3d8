// What is said of a cup's match away from the cup's page: in its room, and in a call to it.

export const words = {
  begun: "Your match has begun!",
  awaited: "You are awaited at the table!",
  ready: "Your match is ready.",
  toTable: "To the table",
  later: "Later",
  /** @param {string} name */
  wonBy: (name) => `${name} wins the match`,
  wonByNobody: "Nobody wins the match",
  /** By the match's outcome. @type {Record<string, string>} */
  reasons: {
    walkover: "The others did not come in time.",
    apart: "The players were never at the table together, so games won and time waited decided it.",
    nobody: "Nobody came in time.",
    withdrawal: "A player withdrew from the cup.",
    organiser: "An organiser decided it.",
    played: "All the others have left the game.",
  },
  comingRule:
    "Press “I am here” and keep any page of Korchma open: it calls you when all have come and the game starts. Whoever has been gone for two minutes must press it again.",
  whatNext: "The cup's page shows what comes next.",
};
