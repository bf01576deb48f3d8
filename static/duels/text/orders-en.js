// What is said of standing orders.

export const text = {
  title: "Standing orders",
  left: "in force",
  none: "none left yet",
  about: "Strikes are answered for you, so your rival need not wait. They count as your own moves.",
  /** @param {number} least */
  from: (least) => (least === 1 ? "Against any strike" : `Against ${least} damage or more`),
  defend_from: {
    label: "Play my best defence card",
    never: "Only to save my life",
    hint: "A card that saves your life is always played.",
  },
  ask_from: { label: "Wait for me instead", never: "Never", hint: "You then answer that strike yourself." },
  allowCards: "Let my rival's cards take effect without asking me",
  allowCardsHint: "One is still cancelled if that saves your life or wins the duel.",
  secrecy:
    "The answer always takes one second, whatever you hold. Keep the same orders with good cards and bad, and they give nothing away.",
  leave: "Leave these orders",
  withdraw: "Withdraw",
  saved: "Your orders are in force.",
  withdrawn: "You will answer each strike yourself.",
};
