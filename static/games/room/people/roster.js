// Who is at the table, and what they can do besides playing.

/** @import { Room, Seat } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { secondsUntil } from "../../lib/boot.js";
import { h, icon, meaning } from "../../lib/dom.js";
import { can, mySeats } from "../../lib/rooms.js";
import { attentionSettings } from "../../notices/attention.js";
import { countdown } from "../../text/format.js";
import { t } from "../../text/index.js";
import { button, confirmed, named, seatMark, tagList } from "../../ui/widgets.js";
import { invitation } from "../setup/invite.js";
import { listingSwitch } from "../setup/listing.js";
import { wayOn } from "./match.js";
import { watchingSettings } from "./preferences.js";

/** A seat's number and name, whether its player is here, and their clock. @param {Context} context @param {number} index */
export function seatLabel({ feed, stage }, index) {
  const { room, presence } = feed;
  const seat = room.seats[index];
  const here = presence.players.includes(seat?.player ?? 0);
  const status = here ? t.room.connected : t.room.away;
  const deadline = room.decisions.find((each) => each.seat === index)?.deadline;
  const automatic = seat?.bot || (seat?.stand_in && !feed.over);
  return h(
    "span.seat-label",
    null,
    seatMark(index),
    named(seat),
    automatic && h("span", meaning(t.room.standIn), icon("bot")),
    seat?.player && !feed.over && h("span.presence", { class: here && "here", ...meaning(status) }),
    stage.current && deadline && clock(deadline),
  );
}

/** @param {string} deadline */
export function timeLeft(deadline) {
  const seconds = secondsUntil(deadline);
  return seconds > 3600 ? t.room.hoursLeft(Math.round(seconds / 3600)) : countdown(seconds);
}

/** @param {string} deadline */
function clock(deadline) {
  return h(
    "span.clock",
    { role: "timer", class: secondsUntil(deadline) <= 15 && "urgent", title: t.room.timeLeft },
    icon("clock"),
    timeLeft(deadline),
  );
}

/** @param {Room} room @param {Seat} seat */
function seatTags(room, seat) {
  const tags = [
    room.you.includes(seat.seat) && t.room.you,
    seat.player !== null && seat.player === room.host?.id && t.room.host,
    seat.bot && t.bots[seat.bot],
    seat.resigned && t.room.resigned,
  ];
  return tags.map((tag) => tag && h("span.tag", null, tag));
}

/** How the table plays, in a few words each. @param {Context} context */
export function optionsOf({ client, feed: { room } }) {
  const options = [
    room.visibility === "private" ? t.options.private : t.options.public,
    ...client.describeOptions(room),
    t.options.clockTags[room.options.clock],
    room.rated && t.options.rated,
    !room.options.odds && t.options.noOdds,
  ];
  return options.filter(Boolean);
}

/** @param {Context} context */
export function optionTags(context) {
  const { watching } = context.feed.presence;
  return tagList([...optionsOf(context), watching > 0 && t.watching(watching)]);
}

/** @param {Room} room */
export function streamLink(room) {
  const link = { href: `/rooms/${room.id}?view=stream`, target: "_blank" };
  return h("p", null, h("a", link, t.room.stream));
}

/** @param {Room} room */
export function commitment(room) {
  const heading = h(
    "summary",
    null,
    icon("lock"),
    t.room.commitment,
    h("code", null, `${room.commitment.slice(0, 12)}…`),
  );
  return h(
    "details.commitment",
    null,
    heading,
    h("p", null, t.room.commitmentHint),
    h("code", null, room.commitment),
  );
}

/** @param {Context} context */
export function exitButtons({ feed }) {
  const { room } = feed;
  // The game may begin behind the dialog, and going would then cost more than it said.
  const asSeen = `?status=${room.status}`;
  const leave = async () => {
    const resigning = room.status === "playing" && mySeats(room).length > 0;
    const [consequence, yes] = resigning
      ? [withRating(room, t.room.leaveResigns), t.room.resignAndLeave]
      : [t.room.leaveConsequence, t.room.leave];
    if (!(await confirmed(t.room.leaveQuestion, consequence, yes))) return;
    await feed.call("POST", `/leave${asSeen}`);
    location.assign("/");
  };
  const cancel = async () => {
    if (await confirmed(t.room.cancelQuestion, t.room.cancelConsequence, t.room.cancel))
      await feed.call("POST", `/cancel${asSeen}`);
  };
  const remove = async () => {
    if (!(await confirmed(t.room.deleteQuestion, t.room.deleteConsequence, t.room.delete))) return;
    feed.connection.close();
    await feed.call("DELETE", "");
    location.assign("/");
  };
  return [
    can(room, "leave") && button(t.room.leave, leave, { key: "leave", class: "small" }),
    can(room, "cancel") && button(t.room.cancel, cancel, { key: "cancel", class: "small" }),
    can(room, "delete") && button(t.room.delete, remove, { key: "delete", class: "small" }),
  ];
}

/** @param {Room} room @param {string} consequence */
function withRating(room, consequence) {
  return room.rated ? `${t.room.costsRating} ${consequence}` : consequence;
}

/** @param {Context["feed"]} feed */
export function takeHostButton(feed) {
  return button(t.room.takeHost, () => feed.call("PUT", "/host"), { key: "host" });
}

/** Those whom the host has removed, each with a way back in. @param {Context} context */
export function excludedList({ feed }) {
  const rows = feed.room.excluded.map(({ id, ...person }) =>
    h(
      "li",
      { key: id },
      h("div", null, named(person), h("small", null, t.room.keptOut)),
      button(t.room.allowBack, () => feed.call("DELETE", `/excluded/${id}`), { class: "small" }),
    ),
  );
  return can(feed.room, "allow_back") && rows.length > 0 && h("ul.seats.excluded", { key: "excluded" }, rows);
}

/** @param {Context} context */
export function rosterPanel(context) {
  const { feed, table, invite, redraw } = context;
  const { room } = feed;
  const pause = button([icon("pause"), t.room.pause], () => feed.call("PUT", "/pause"), { key: "pause" });
  return h(
    "div.roster.scroller",
    { tabindex: 0, role: "group", "aria-label": t.room.tabs.table },
    optionTags(context),
    h(
      "ul.seats",
      null,
      room.seats.map((seat) => seatRow(context, seat)),
    ),
    excludedList(context),
    h(
      "p.row",
      null,
      wayOn(room),
      can(room, "pause") && pause,
      can(room, "take_host") && takeHostButton(feed),
      exitButtons(context),
    ),
    h("h3", null, t.room.settings),
    attentionSettings(redraw),
    watchingSettings(context),
    table.settings?.(redraw, room),
    h("h3", null, t.invite.title),
    listingSwitch(context),
    invitation(invite),
    streamLink(room),
    commitment(room),
  );
}

/** @param {Context} context @param {Seat} seat */
function seatRow(context, seat) {
  const { feed } = context;
  const resign = async () => {
    if (
      await confirmed(t.room.resignQuestion, withRating(feed.room, t.room.resignConsequence), t.room.resign)
    ) {
      await feed.call("POST", "/resign", { seat: seat.seat });
    }
  };
  const standIn = () => feed.call("PUT", `/seats/${seat.seat}/stand-in`);
  const label = seatLabel(context, seat.seat);
  return h(
    "li",
    { key: seat.seat },
    seat.player ? h("a", { href: `/players/${seat.player}` }, label) : label,
    seatTags(feed.room, seat),
    can(feed.room, "resign", seat.seat) &&
      h(
        "p.row",
        null,
        button([icon("flag"), t.room.resign], resign, { class: "small", key: "resign" }),
        can(feed.room, "hand_over", seat.seat) &&
          button([icon("bot"), t.room.letBotPlay], standIn, { class: "small" }),
      ),
  );
}
