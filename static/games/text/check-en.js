// What the check of the dice says.

import { counted } from "./format.js";

export const text = {
  notOver: "The secret is revealed when the game is over. Come back then.",
  working: "Rolling every die again…",
  fair: "The dice were fair",
  consistent: "The dice agree with the secret",
  false: "The check failed",
  doubtful: "The dice agree with the secret, but your salt is missing",
  sealed: "The secret's SHA-256 is the commitment.",
  notSealed: "The secret's SHA-256 is not the commitment.",
  /** @param {number} count */
  diceTrue: (count) =>
    `This browser rolled ${counted(count, "die", "dice")} again from the secret and the salts, and got the same every time.`,
  /** @param {number} seq @param {number} said @param {number} right */
  dieFalse: (seq, said, right) =>
    `Move ${seq} shows a ${said}, where the secret and the salts give ${right}.`,
  sawBefore: "This browser saw the same commitment before play began.",
  /** @param {number} seq */
  sawDuring: (seq) =>
    `This browser first saw the commitment at move ${seq}, so it can vouch only for later rolls.`,
  sawOther: "This browser was shown a different commitment earlier.",
  sawNothing:
    "This browser did not see the commitment before the end, so it cannot say when the secret was chosen.",
  saltThere: "The salt that this browser made is in the Record.",
  saltMissing:
    "The salt that this browser made is not in the Record. That is right if you lost that seat before the start, or used a second device: check there. If not, the server replaced it, and may have picked the dice.",
  noSalt: "This browser made none of the salts.",
  secret: "Secret",
  commitment: "Commitment",
  salts: "Salts",
  none: "none",
  firstDice: "The first dice",
};
