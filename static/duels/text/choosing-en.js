// What the form for a new duel, and a room, say of editions.

export const text = {
  edition: "Dice and cards",
  builtIn: "Built in",
  mine: "My editions",
  others: "Other players' editions",
  builtInHint: "Korchma's own edition.",
  ownHint: "A player's edition. The duel is not rated.",
  more: "More editions",
  make: "Enter your own",
  /** @param {string} name */
  ownTag: (name) => `A player's edition: “${name}”`,
};
