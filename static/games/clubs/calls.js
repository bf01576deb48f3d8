// Calling a club's member to their cup's table, from whichever page they have open.

/** @import { Call } from "./types.js" */

import { secondsUntil } from "../lib/boot.js";
import { Connection } from "../lib/connection.js";
import { h, render } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { playSound } from "../lib/sounds.js";
import { words } from "../text/matches-en.js";
import { deadlineLine } from "../ui/times.js";
import { iconButton } from "../ui/widgets.js";

/** With this many seconds left, a call that was put off is made again. */
const LAST_CALL = 600;
const MOST_SHOWN = 2;
const MOST_PUT_OFF = 20;
const BELL = "🔔 ";

const holder = Object.assign(document.createElement("div"), { id: "calls" });
/** @type {Call[]} */
let calls = [];
/** @type {Set<string>} The rooms that were waiting while this page was open. */
const seenWaiting = new Set();
let rung = "";

export function listenForCalls() {
  if (holder.isConnected) return;
  document.body.prepend(holder);
  const receive = (/** @type {any} */ message) => {
    if (message.type !== "calls") return;
    calls = message.calls;
    for (const { room, status } of calls) if (status === "waiting") seenWaiting.add(room);
    draw();
  };
  new Connection("/ws/calls", receive, () => {});
  setInterval(() => calls.length && draw(), 1000);
}

/** @param {Call} call @returns {"begun" | "awaited" | "ready" | null} */
function reasonFor({ room, cup, status, clock, here, awaited }) {
  if (location.pathname === `/rooms/${room}`) return null;
  // A game of a move a day is news only as it begins.
  if (status === "playing") return clock !== "daily" || seenWaiting.has(room) ? "begun" : null;
  // The cup's page has a card for it.
  if (here || (location.pathname === `/cups/${cup}` && !document.hidden)) return null;
  return awaited ? "awaited" : "ready";
}

function draw() {
  const putOff = recall("calls put off", /** @type {string[]} */ ([]));
  const made = calls.flatMap((call) => {
    const reason = reasonFor(call);
    const key = `${call.room} ${reason} ${reason !== "begun" && secondsUntil(call.deadline) < LAST_CALL}`;
    return reason && !putOff.includes(key) ? [{ call, reason, key }] : [];
  });
  const banners = made.slice(0, MOST_SHOWN).map(({ call, reason, key }) => {
    const later = () => {
      remember("calls put off", [...putOff, key].slice(-MOST_PUT_OFF));
      draw();
    };
    return h(
      "div.callout",
      { key },
      h(
        "p",
        null,
        h("b", { role: "alert" }, words[reason]),
        h("small", null, h("bdi", null, call.name)),
        reason !== "begun" && h("small", null, deadlineLine(call.deadline)),
      ),
      h("a.button.primary", { href: `/rooms/${call.room}` }, words.toTable),
      // A short clock is running, and would forfeit the game.
      (reason !== "begun" || call.clock === "daily") && iconButton("close", words.later, later),
    );
  });
  render(holder, banners);
  const urgent = made.find(({ reason }) => reason !== "ready")?.key ?? "";
  const title = document.title.replace(BELL, "");
  if (urgent || rung) document.title = urgent ? BELL + title : title;
  if (urgent && urgent !== rung) playSound("turn");
  rung = urgent;
}
