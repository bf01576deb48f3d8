// What the editor of editions and their library say.

import { counted } from "../../games/text/format.js";

export const text = {
  untitled: "My edition",
  editor: "Edition editor",
  name: "Name of the edition",
  part: "Part",
  parts: { dice: "Dice", damage: "Damage", cards: "Cards" },
  /** @param {string} what */
  less: (what) => `${what}: less`,
  /** @param {string} what */
  greater: (what) => `${what}: more`,

  diceHint: "Tap a side until it shows the right face. A hero rolls three common dice and their own.",
  commonDice: "Common dice",
  toScore: "to score",
  /** @param {number} number @param {string} face */
  side: (number, face) => `Side ${number}: ${face}`,
  blank: "blank",
  /** @param {string} face */
  spareSide: (face) => `Remove a spare side: ${face}`,

  damageHint: "What a strike deals. The first two rows are fixed by the printed rules.",
  /** @param {number} count @param {boolean} last */
  successes: (count, last) => counted(count, "Success", "Successes") + (last ? " or more" : ""),
  printedRow: "From the printed rules",
  addRow: "Add a row",
  removeRow: "Remove the last",

  cardsHint: "Tap a card to change it. A name in one language is enough.",
  /** @param {number} count */
  deckCount: (count) => `${counted(count, "card", "cards")} in the deck`,
  /** @param {number} count */
  leftOutCount: (count) => `${count} left out`,
  namelessCard: "New card",
  leftBehind: {
    en: (/** @type {string} */ old) => `Whoever reads English still sees “${old}”.`,
    ru: (/** @type {string} */ old) => `Whoever reads Russian still sees “${old}”.`,
  },
  useForBoth: "Show everyone the new words",
  linkLacksChanges: "The link does not show your unsaved changes.",
  cardFields: {
    name: { en: "Name in English", ru: "Name in Russian" },
    text: { en: "Printed text in English (optional)", ru: "Printed text in Russian (optional)" },
  },
  effect: "Effect",
  leftOutHint: "Choose what the card does. If nothing fits, leave this: the card is kept, but not dealt.",
  really: "What Korchma will do",
  copies: "Copies",
  picture: "Picture",
  choosePicture: "Choose a picture",
  done: "Done",
  addCard: "Add a card",
  removeCard: "Remove the card",
  clear: "Remove all cards",
  clearQuestion: "Remove all cards?",
  clearConsequence: "You start with an empty deck. Undo brings them back.",
  /** @param {number} most */
  mostKinds: (most) => `An edition has at most ${most} different cards.`,

  valid: "This edition can be played.",
  /** @param {number} count */
  defectCount: (count) => `${counted(count, "thing", "things")} to mend`,
  howItPlays: "How it plays",
  trial: "Let bots try it",
  trialHint: "Bots play every pair of heroes ten times, so a hero's share is good to about ±11 points.",
  trying: "Bots are trying it…",
  /** @param {number} done @param {number} total */
  progress: (done, total) => `${done} of ${total} duels played`,
  outdated: "These figures are from before your latest changes.",
  /** @param {number} turns */
  length: (turns) => `A duel takes about ${counted(turns, "turn", "turns")}.`,
  /** @param {number} count @param {number} done */
  unfinished: (count, done) => `${count} of ${done} duels dragged on, and were given up.`,
  wins: "Duels won",
  /** @param {string} cards */
  unplayed: (cards) => `Never played: ${cards}.`,
  allPlayed: "Every card in the deck was played.",

  save: "Save",
  saveCopy: "Save as a copy",
  upload: "Upload a file",
  share: "Share",
  link: "Link to the edition",
  shareHint:
    "Anyone with this link can see the saved edition, play with it and copy it. Only its owner can change it.",
  localOnly:
    "This Korchma is open only on this computer. To give the edition to a friend, download its file.",
  /** @param {number} count */
  moreDifferences: (count) => `and ${count} more`,
  /** @param {string} name */
  namesakeQuestion: (name) => `You already have “${name}”`,
  namesakeHint: "The file can take its place, or be saved beside it.",
  unsavedHint: "A duel is played with the saved edition, and your latest changes are not in it.",
  playSaved: "Play without them",
  saveAndPlay: "Save and play",

  mine: "My editions",
  builtIn: "Built in",
  published: "Published by others",
  noneMine: "You have no editions yet. Change the one above, and save it.",
  nonePublished: "Nobody has published an edition yet.",
  more: "More editions",
  madeBy: "A player's edition, by",
  madeByKorchma: "Korchma's own dice and cards",
  play: "Play",
  editCopy: "Start from a copy",
  openInEditor: "Open in the editor",
  publish: "Published",
  /** @param {string} name */
  deleteQuestion: (name) => `Delete “${name}”?`,
  deleteConsequence: "Duels that were played with it keep their own copy.",
};
