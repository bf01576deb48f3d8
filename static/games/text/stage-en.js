// What the stage, the log and the timeline say.

import { counted } from "./format.js";

export const text = {
  story: {
    label: "What happened",
    hurry: "Tap to go on",
  },
  log: {
    earlier: "Earlier moves",
    later: "Later moves",
    byClock: "The clock ran out, and a bot decided.",
    byStandIn: "A bot stood in.",
    /** @param {string} dice */
    rolled: (dice) => `Dice: ${dice}.`,
  },
  timeline: {
    label: "Timeline",
    turnBack: "Back a turn (Shift+←)",
    back: "Back a move (←)",
    forward: "Forward a move (→)",
    turnForward: "Forward a turn (Shift+→)",
    play: "Play from here (P)",
    stop: "Stop playing (P)",
    speed: "Speed",
    /** @param {number} seq @param {number} last */
    position: (seq, last) => `Move ${seq} of ${last}`,
    /** @param {number} count */
    toLive: (count) => (count ? `Back to live: ${counted(count, "move", "moves")} waiting` : "Back to live"),
    share: "Share this move",
    link: "Link to this move",
    toEnd: "To the end",
    past: "You are looking at an earlier move.",
  },
  tips: {
    gotIt: "Got it",
    noMoreTips: "No more tips",
    tip: "Tip",
  },
};
