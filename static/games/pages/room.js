// A room's page: its invite, its table and its replay alike.

/** @import { Json, Move, TableView } from "../lib/types.js" */
/** @import { Context } from "../room/context.js" */

import { clientOf, gameOf, page, secondsUntil, streaming } from "../lib/boot.js";
import { find, h, inParts, render } from "../lib/dom.js";
import { isMyTurn } from "../lib/rooms.js";
import { witness } from "../lib/witness.js";
import { ring, showTurn } from "../notices/attention.js";
import { deserted } from "../room/controls/absence.js";
import { callouts, tellOfLostPlace } from "../room/controls/callouts.js";
import { Controls } from "../room/controls/controls.js";
import { keepingFocus } from "../room/controls/focus.js";
import { NextGame } from "../room/controls/next-game.js";
import { Feed } from "../room/feed.js";
import { Chat } from "../room/people/chat.js";
import { soundOffer } from "../room/people/preferences.js";
import { rosterPanel, timeLeft } from "../room/people/roster.js";
import { tabs } from "../room/people/side.js";
import { saltMySeats, waitingRoom } from "../room/people/waiting.js";
import { podium, result, summarySection } from "../room/replay/ending.js";
import { Highlights } from "../room/replay/highlights.js";
import { listenForKeys, timeline } from "../room/replay/timeline.js";
import { ceremony } from "../room/stage/ceremony.js";
import { headline } from "../room/stage/headline.js";
import { listenForThrow } from "../room/stage/held.js";
import { Log } from "../room/stage/log.js";
import { opensTurn, Stage } from "../room/stage/stage.js";
import { Standings } from "../room/stage/standings.js";
import { tip } from "../room/stage/tips.js";
import { Voice } from "../room/stage/voice.js";
import { identity } from "../ui/nickname.js";
import { postponeWatching, resumeWatching } from "../ui/presses.js";
import { Follower, gathering } from "./shared-screen.js";

const game = gameOf(page.room.game);
const [client, { table }] = await Promise.all([
  clientOf(game),
  /** @type {Promise<{table: TableView}>} */ (import(`../../${game.app}/table.js`)),
]);
const redraw = inParts([drawSide, draw].map(unmeasured), [follow, resumeWatching]);
const feed = new Feed(page.room, page.presence, receive);
for (const move of page.moves) feed.moves.set(move.seq, move);
const stage = new Stage(feed, table, staged);
const chances = new Standings(feed, stage, redraw);
const highlights = new Highlights(feed, stage, table, redraw);
/** @type {Context} */
const context = { game, client, table, feed, stage, chances, highlights, invite: page.invite, redraw };
const [log, chat, controls] = [new Log(context), new Chat(context), new Controls(context)];
const voice = new Voice(context);
const nextGame = new NextGame(context);
const follower = streaming ? new Follower(context) : null;

/** The styles ask the body's classes for these. By `:has()`, any change would restyle the whole page. */
const PARTS = {
  table: ".playing",
  past: ".looking-back",
  callout: "[data-callout]",
  tip: ".tip",
  podium: ".podium",
  "next-game": "#next-game a",
  "sound-offer": ".sound-offer",
};
/** Being the same sketch each time, it is left to `drawSide`. */
const SIDE = h("aside.card.side");

let wrappingUp = false;
let wasMyTurn = isMyTurn(page.room);
let rungFor = feed.room.seq;
let wasOver = feed.over;
let timesShown = "";

witness(feed.room);
if (feed.room.seq) {
  // A link that was pasted into a sentence may bring its bracket or full stop along.
  const at = Number.parseInt(new URLSearchParams(location.search).get("at") ?? "", 10);
  stage.show(at > 0 ? at : feed.room.seq);
}
listenForKeys(context);
listenForThrow(stage);
addEventListener("resize", redraw);
identity.addEventListener("change", () => feed.connection.reopen());
setInterval(mindTime, 1000);
redraw();

/** @param {Json} message */
function receive(message) {
  chat.receive(message);
  chances.receive(message);
  if (message.type === "room") {
    saltMySeats(context);
    if (!streaming) tellOfLostPlace(feed.room);
    if (!streaming) chat.load().catch(() => null);
  }
  stage.advance();
  staged();
}

/** @param {Move} [settled] A move that has just been played out. */
function staged(settled) {
  voice.keepUp(settled);
  controls.ahead.mind();
  // A roll that is still falling must not be given away by the title.
  if (!stage.behind) mindTurn();
  controls.mindAutomatic();
  follower?.mind();
  if (feed.over && feed.room.seq && !wrappingUp) wrapUp();
  redraw();
}

/** Time alone changes only the clocks and the wait for those who have gone. Else nothing is drawn. */
function mindTime() {
  const clocks = feed.room.decisions.map(({ deadline }) => deadline && timeLeft(deadline));
  const waits = deserted(feed).map(({ seat, patience_ends: end }) => [seat, end && secondsUntil(end)]);
  const times = JSON.stringify([clocks, waits]);
  if (times !== timesShown) redraw();
  timesShown = times;
}

function mindTurn() {
  const { room } = feed;
  const mine = isMyTurn(room);
  // With all together the last to finish is asked again at once, and each tab hears of it amid other moves.
  const opened = stage.together ? (feed.backFrom(room.seq).find(opensTurn)?.seq ?? 0) : 0;
  const anew = opened > rungFor;
  if (mine && (anew || !wasMyTurn) && !controls.automatic && !feed.inFlight)
    ring({ id: room.id, seq: anew ? opened : room.seq }, game.title);
  if (mine) rungFor = Math.max(rungFor, opened);
  wasMyTurn = mine;
  showTurn(mine);
}

/** Once it is over its whole history is open, so the moves in hand are read again. */
async function wrapUp() {
  wrappingUp = true;
  try {
    if (!wasOver) await feed.refresh();
    wasOver = true;
    feed.summary = await feed.call("GET", "/summary");
    redraw();
  } catch {
    wrappingUp = false;
  }
}

/** @param {(outdated: boolean) => void} part @returns {typeof part} */
function unmeasured(part) {
  return (outdated) => {
    postponeWatching();
    keepingFocus(() => part(outdated));
  };
}

function follow() {
  log.follow();
  chat.follow();
}

function drawSide() {
  const side = document.querySelector(".side");
  if (!side) return;
  const panels = { log: () => log.draw(), chat: () => chat.draw(), table: () => rosterPanel(context) };
  render(side, tabs(panels, chat.unread, redraw));
}

/** @param {boolean} outdated */
function draw(outdated) {
  const { room } = feed;
  const root = find("#room");
  // Whoever had scrolled down to the chat or the invite would miss the table.
  if (stage.settled && root.querySelector(".waiting")) scrollTo({ top: 0, behavior: "instant" });
  const banners = h(
    "div.callouts",
    { "data-live": true },
    feed.connection.banner(),
    !streaming && callouts(context),
  );
  // Not while the last moves are still being played out.
  const summary = !stage.behind && !streaming && feed.summary;
  if (room.status === "waiting")
    render(root, banners, streaming ? gathering(context) : waitingRoom(context, chat.draw()));
  else if (stage.settled) render(root, banners, playingRoom(), summary && summarySection(context, summary));
  else if (room.seq === 0)
    render(root, banners, h("div.card.lone", null, h("h1", null, game.title), result(context)));
  if (root.querySelector(".side:empty")) drawSide();
  document.body.toggleAttribute("data-drawn", root.childElementCount > 1);
  root.dataset.seq = String(stage.seq);
  root.dataset.resting = String(!outdated && !stage.playing && (stage.current || stage.mode === "still"));
  nextGame.draw();
  for (const [part, selector] of Object.entries(PARTS))
    document.body.classList.toggle(`shows-${part}`, document.querySelector(selector) !== null);
  keepAddress();
}

function playingRoom() {
  const frame = controls.frame();
  return h(
    "div.playing",
    { class: stage.mode !== "live" && "looking-back", vars: { enlarged: streaming ? enlargement() : 1 } },
    h("h1.unseen", null, game.title),
    h(
      "div.table",
      { "data-live": true, vars: { haste: stage.pacing.haste }, ...controls.touches },
      table.draw(frame),
      headline(context, frame),
      !streaming && chat.talk(),
      !streaming && tip(context, controls, frame),
      ceremony(context),
      podium(context),
    ),
    !streaming && [timeline(context), SIDE, soundOffer(context)],
    chat.overheard(),
  );
}

/** A stream is laid out at 1280 by 720 at most, and a larger one is the same picture enlarged. */
function enlargement() {
  return Math.max(1, Math.min(innerWidth / 1280, innerHeight / 720));
}

/** The address always links to what is on show. */
function keepAddress() {
  const url = new URL(location.href);
  if (stage.mode === "still" && stage.settled) url.searchParams.set("at", String(stage.seq));
  else if (stage.settled) url.searchParams.delete("at");
  try {
    if (url.href !== location.href) history.replaceState(null, "", url);
  } catch {
    // Safari refuses when a drag changes it too often, and the next drawing tries again.
  }
}
