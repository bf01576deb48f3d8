// Links and tokens that sign in.

export const text = {
  title: "Sign in by a link",
  /** @param {string} name */
  signsIn: (name) => `This link signs you in as ${name}.`,
  /** @param {string} name */
  replaces: (name) => `This browser is ${name} now, who will be signed out here.`,
  /** @param {string} name */
  already: (name) => `You are ${name} here already. Open the link on the other device.`,
  stay: "Stay as I am",
  again: "Try again",
  runOut: "This link has been used or has run out.",
  makeAnother: "Make another in “My account”, on the device that knows you, or ask the tavern's owner.",
  /** @param {string} date */
  ownerMadeOne: (date) =>
    `On ${date} the tavern's owner made a link that signs in as you. If you did not ask for it, ask them why.`,
  understood: "I see",
  botHasAnother: "The bot will send you another at once.",
  getAnother: "Get a new link in Telegram",
  otherWay: "Use a code or a password",
  strangeApp:
    "This app does not know you yet. In Safari, open “My account” and tap “Show a code”. Then enter that code here.",
  chat: {
    question: "Sign in from Telegram?",
    /** @param {string} account */
    consequence: (account) =>
      `Join and the bot's links will then open your seat in any browser. Whoever has the Telegram account ${account} can play as you, so agree only if it is yours.`,
    yes: "Yes, it is mine",
    no: "No",
  },
  unknown: {
    title: "Use your own browser",
    advice:
      "This one does not know you, and your Telegram may not sign you in. Choose “Open in browser” in Telegram's menu, or copy the link to where you play.",
    link: "The table's link",
  },
  offer: "Let Telegram's links open your seat?",
  offerYes: "Set up",
  revokeQuestion: "Revoke this token?",
  revokeConsequence: "Programs that use it stop working at once.",
  enterCode: "Enter a code",
};
