// A game that is over: the podium, the rematch and the summary.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Json, EventLink, Room } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { streaming } from "../../lib/boot.js";
import { h, icon } from "../../lib/dom.js";
import { can } from "../../lib/rooms.js";
import { visit } from "../../lib/waits.js";
import { firstLesson, reviewSection } from "../../review/loading.js";
import { moveLink } from "../../review/moves.js";
import { signed } from "../../text/format.js";
import { t } from "../../text/index.js";
import { words } from "../../text/podium-en.js";
import { button, download, iconButton, named, seatMark } from "../../ui/widgets.js";
import { ruling, wayOn } from "../people/match.js";
import { roomAt } from "../seats.js";
import { shareResult } from "../sharing.js";
import { verdict } from "../stage/verdict.js";
import { eveningScore, placings } from "./podium.js";

/** The viewer has put the podium away, to look at the table. */
let putAway = false;

/** Over the table of a game that was played to its end. @param {Context} context */
export function podium(context) {
  const { feed, stage, table, redraw } = context;
  const { places } = feed.room;
  if (!places || !stage.current || putAway) return null;
  // It hides the table, and the keyboard's place must not go with that.
  const focused = document.activeElement?.closest(".table");
  const mounted = (/** @type {HTMLElement} */ shown) => focused && shown.focus({ preventScroll: true });
  const own = table.ending?.(feed.room, firstLesson(), redraw);
  return h(
    "section.podium",
    { key: "podium", "data-home": true, tabindex: -1, "aria-label": words.show, mounted },
    outcome(context, own ?? [placings(context, places), eveningScore(feed.room)], !own),
    !streaming && iconButton("close", words.hide, () => setAway(context, true), { id: "podium-switch" }),
  );
}

/** In the place of the table's buttons. @param {Context} context */
export function result(context) {
  const { room } = context.feed;
  if (room.status !== "finished" || !room.seq) return outcome(context, null);
  const show = button(words.show, () => setAway(context, false), { id: "podium-switch" });
  return putAway && h("div.result", null, h("p.row", null, rematchButton(context), show));
}

/** @param {Context} context @param {boolean} away */
function setAway({ redraw }, away) {
  putAway = away;
  redraw();
  requestAnimationFrame(() => document.getElementById("podium-switch")?.focus({ preventScroll: true }));
}

/** @param {Context} context @param {Child} standings @param {boolean} [usual] A game's own ending brings its heading, way on and line to share. */
function outcome(context, standings, usual = true) {
  const { feed } = context;
  const { room } = feed;
  return h(
    "div.result",
    { class: usual && standings && "ranked" },
    usual && h("h2", null, verdict(room)),
    ruling(room) && h("p", null, ruling(room)?.reason),
    standings,
    feed.summary && room.winner !== null && room.rated && ratings(room, feed.summary),
    room.rematch && h("p.called", { role: "status" }, t.ending.rematchCalled),
    !streaming &&
      h(
        "p.row",
        null,
        usual && rematchButton(context),
        wayOn(room),
        room.seq > 0 && [reelButton(context), h("a.button", { href: "#summary" }, t.ending.summary)],
        room.seq > 0 && usual && shareResult(verdict(room)),
      ),
  );
}

/** @param {Context} context */
function rematchButton({ feed }) {
  const { room } = feed;
  if (room.rematch) return h("a.button.primary", { href: `/rooms/${room.rematch}` }, t.ending.toRematch);
  const rematch = async () => visit(`/rooms/${(await feed.call("POST", "/rematch")).id}`);
  const label = room.seats.length > 1 ? t.ending.rematch : t.ending.again;
  return can(room, "rematch") && button(label, rematch, { class: "primary" });
}

/** @param {Context} context */
function reelButton({ feed, table, highlights }) {
  const label = [icon("play"), t.highlights.watch];
  return table.ceremony && feed.room.seq > 1 && button(label, () => highlights.playReel(), { key: "reel" });
}

/** @param {Room} room @param {Json} summary */
function ratings(room, { rating_changes: changes }) {
  if (changes.includes(null)) return null;
  const parts = room.seats.map((seat) =>
    h("span.seat-label", null, named(seat), h("b", null, signed(changes[seat.seat]))),
  );
  const helped = changes[room.winner ?? 0] === 0 && h("small", null, t.ending.noGain);
  return [h("p.tags.rated", null, h("a", { href: "/leaders" }, t.ending.rating), parts), helped];
}

/** @param {Context} context @param {Json} summary */
export function summarySection(context, summary) {
  const { feed, table } = context;
  const { room } = feed;
  /** @type {EventLink} */
  const link = ({ seq, event }) => {
    const who = typeof event.seat === "number" && seatMark(event.seat);
    return moveLink(context, seq, who, h("span", null, table.tell(event, roomAt(room, seq))));
  };
  const save = async () =>
    download(`korchma-${room.game}-${room.id}.json`, JSON.stringify(await feed.call("GET", "/record")));
  return h(
    "section.summary",
    { id: "summary" },
    h("h2.flourish", null, t.ending.summary),
    reviewSection(context),
    h(
      "p.row",
      null,
      h("a.button", { href: `/rooms/${room.id}/check` }, icon("check"), t.ending.check),
      button([icon("download"), t.ending.record], save),
    ),
    h(
      "p.tags",
      null,
      room.seats.map((seat) => h("span.seat-label", null, seatMark(seat.seat), named(seat))),
    ),
    h("div.figures", null, table.summary(summary, room, link)),
  );
}
