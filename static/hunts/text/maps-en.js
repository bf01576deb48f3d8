// What the map editor and the library say.

import { counted } from "../../games/text/format.js";

export const text = {
  /** @param {number} turns */
  length: (turns) => `about ${counted(turns, "turn", "turns")}`,
  /** @param {number} turns @param {number} done @param {number} total */
  lengthSoFar: (turns, done, total) =>
    `a first guess: ${counted(turns, "turn", "turns")} (${done} of ${total} trials)`,
  surveying: "Bots are trying it…",
  /** @param {number} seed */
  randomName: (seed) => `Wild country ${seed}`,
  untitled: "My map",

  editor: "Map editor",
  canvas: "Map. Arrow keys move the cursor, and Space or Enter paints.",
  name: "Name",
  tool: "Tool",
  tools: { paint: "Paint", fill: "Fill", erase: "Erase", pan: "Move" },
  terrain: "Terrain",
  noHex: "no hex",
  columns: "Columns",
  rows: "Rows",
  blank: "Blank map",
  generator: "Generate a map",
  seed: "Seed",
  size: "Size",
  sizes: { small: "Small", medium: "Medium", large: "Large", huge: "Huge" },
  wildness: "Wildness",
  generate: "Generate",
  another: "Another at random",
  overlay: "Overlay",
  overlays: { none: "None", harm: "Harm", tracks: "Tracks" },
  harmHint:
    "The chance that a fresh hunter who takes the safest choices loses Life, Strength or Agility there.",
  role: "For",
  valid: "This map can be played.",
  howItPlays: "How it plays",
  survey: "Let bots try it",
  surveyHint: "Three strong bots play full hunts on it. The turns are those of all three added up.",
  wins: "Share of wins",
  saveNew: "Save to my maps",
  saveCopy: "Save as a new map",
  upload: "Upload a map",
  /** @param {string} name */
  namesakeQuestion: (name) => `You already have “${name}”`,
  namesakeHint: "The file can take its place, or be saved beside it.",
  unsavedHint: "A hunt is played on the saved map, and your latest changes are not in it.",
  playSaved: "Hunt without them",
  saveAndPlay: "Save and hunt",

  mine: "My maps",
  builtIn: "Built in",
  published: "Published by others",
  noneMine: "You have no maps yet. Draw one above, or copy one from below.",
  nonePublished: "Nobody has published a map yet.",
  more: "More maps",
  play: "Hunt here",
  copy: "Copy",
  publish: "Published",
  /** @param {string} name */
  deleteQuestion: (name) => `Delete “${name}”?`,
  deleteConsequence: "Games that were played on it keep their own copy.",
};
