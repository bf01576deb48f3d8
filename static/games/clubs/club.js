// A club's page.

/** @import { Club, CupHeading } from "./types.js" */

import { allClients, boot, gameOf, page } from "../lib/boot.js";
import { find, h, icon, onceAFrame, render } from "../lib/dom.js";
import { askForRoom } from "../room/setup/new-room.js";
import { words } from "../text/clubs-en.js";
import { dated } from "../text/format.js";
import { t } from "../text/index.js";
import { nicknameField } from "../ui/nickname.js";
import { roomCard } from "../ui/room-card.js";
import { attempt, button, named, shelf } from "../ui/widgets.js";
import { shield } from "./entrance.js";
import { groupShelf } from "./group.js";
import { History } from "./history.js";
import { joinClub, Live } from "./live.js";
import { memberList, settings } from "./members.js";
import { askForCup } from "./new-cup.js";
import { clubInvitation, removal, rulesCard, showInvitation, trophy } from "./parts.js";
import { Scores } from "./scores.js";

const clients = await allClients();
const site = document.title.slice(document.title.lastIndexOf(" · "));
const redraw = onceAFrame(draw);
const live = new Live("club", /** @type {Club} */ (page.club), redraw);
const [scores, past] = [new Scores(live), new History(live)];
draw();

function draw() {
  const club = live.shown;
  document.title = club.name + site;
  const cups = club.cups.map(cupCard);
  const tables = club.tables.map((room) => roomCard(room, clients[room.game]));
  render(
    find("#club"),
    live.connection.banner(),
    heading(club),
    live.can("join") && welcome(club),
    club.removed && removal(),
    h(
      "div.club-columns",
      null,
      h(
        "div",
        null,
        club.members.length === 1 &&
          live.can("leave") &&
          shelf("invite", t.invite.title, h("div.card", null, clubInvitation())),
        cups.length > 0 && shelf("cups", words.club.cups, h("ul.room-cards", null, cups)),
        shelf(
          "tables",
          words.club.tables,
          tables.length
            ? h("ul.room-cards", null, tables)
            : h("p.empty", null, icon("tankard"), words.club.noTables),
          live.can("open_table") && openers(club),
        ),
        boot.games.map(({ id }) => clients[id].inClub?.(`club=${club.id}&invite=${page.code}`, redraw)),
        scores.season(),
        scores.rivals(),
        pastShelf("champions", past.cups, cupCard),
        pastShelf("games", past.games, (room) => roomCard(room, clients[room.game])),
      ),
      h(
        "div",
        null,
        memberList(live),
        groupShelf(live),
        settings(live),
        rulesCard(words.club.rulesTitle, words.club.rules),
      ),
    ),
  );
}

/** @param {Club} club */
function heading(club) {
  const here = club.members.filter((member) => member.here).length;
  const [holder] = club.past_cups.cups;
  return h(
    "header.card.banner",
    null,
    shield(club),
    h(
      "div",
      null,
      h("h1", null, h("bdi", null, club.name)),
      h(
        "p.tags",
        null,
        h("a", { href: "#members" }, t.clubs.members(club.members.length)),
        here > 0 && h("span", null, h("span.presence.here"), words.club.here(here)),
        holder?.champion && h("span", { title: words.cup.champion }, icon("crown"), named(holder.champion)),
      ),
    ),
    live.can("leave") &&
      h(
        "p.row",
        null,
        button([icon("link"), words.invite], showInvitation),
        live.can("announce_cup") &&
          button([icon("crown"), words.newCup.title], () => askForCup(club.id, clients)),
      ),
  );
}

/** @param {Club} club */
function welcome(club) {
  const onsubmit = attempt(async () => {
    live.shown = await joinClub(club.id);
    redraw();
  });
  return h(
    "section.card.call",
    null,
    h("h2", null, words.club.invited),
    h("form.call", { onsubmit }, nicknameField(), h("button.button.primary.wide", null, words.club.join)),
  );
}

/** @param {Club} club */
function openers(club) {
  const buttons = boot.games.map((game) =>
    button([clients[game.id].emblem, h("span", null, t.lobby.openTable, h("small", null, game.title))], () =>
      askForRoom(game, clients[game.id], {}, club.id),
    ),
  );
  return h("div.openers", null, buttons);
}

/** @param {CupHeading} cup */
function cupCard(cup) {
  const stage = {
    open: h("span.tag.loud", null, words.cup.open),
    playing: h("span.tag", null, words.cup.round(cup.round)),
    finished: h("span", null, dated(cup.finished ?? "")),
  }[cup.status];
  const facts = [
    h("h3", null, h("bdi", null, cup.name)),
    cup.champion && h("p.holder", null, icon("crown"), named(cup.champion)),
    h("p.tags", null, stage, h("span", null, `${gameOf(cup.game).title} · ${words.formats[cup.format]}`)),
  ];
  return h(
    "li",
    { key: cup.id },
    h("a.room-card", { href: `/cups/${cup.id}` }, trophy(), h("div", null, facts)),
  );
}

/**
 * @template T
 * @param {"champions" | "games"} key
 * @param {{rows: T[], more: (() => unknown) | null}} list
 * @param {(row: T) => import("../lib/dom.js").Child} card
 */
function pastShelf(key, { rows, more }, card) {
  return (
    rows.length > 0 &&
    shelf(
      key,
      words.club[key],
      h("ul.room-cards", null, rows.map(card)),
      more && h("p.row.more", null, button(words.more, more)),
    )
  );
}
