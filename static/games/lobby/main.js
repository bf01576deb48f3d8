/** @import { Game, Glimpse, Json } from "../types.js" */

import { api } from "../api.js";
import { ring, showTurn } from "../attention.js";
import { allClients, boot, gameOf, page } from "../boot.js";
import { Connection } from "../connection.js";
import { find, h, icon, onceAFrame, render } from "../dom.js";
import { identity, nicknameField, requirePlayer } from "../nickname.js";
import { isMyTurn, roomCard } from "../room-card.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { button, fileButton } from "../widgets.js";
import { askForRoom, goTo, startAtOnce } from "./new-room.js";

const clients = await allClients();
/** @type {Record<"open" | "live" | "mine", Glimpse[]>} */
let lobby = page;
/** Few at first, so that unfinished games do not bury the ways to start one. */
let mineShown = 3;
const redraw = onceAFrame(draw);
const connection = new Connection("/ws/lobby", hear, redraw);
identity.addEventListener("change", () => {
  connection.reopen();
  redraw();
});
draw();

/** @param {Json} message */
function hear(message) {
  if (message.type !== "lobby") return;
  const waiting = new Set(lobby.mine.filter(isMyTurn).map((room) => room.id));
  lobby = /** @type {any} */ (message);
  for (const room of lobby.mine.filter(isMyTurn)) {
    if (!waiting.has(room.id)) ring(room, gameOf(room.game).title);
  }
  showTurn(lobby.mine.some(isMyTurn));
  redraw();
}

function showAll() {
  mineShown = Number.POSITIVE_INFINITY;
  redraw();
}

function draw() {
  const mine = new Set(lobby.mine.map((room) => room.id));
  const others = (/** @type {Glimpse[]} */ rooms) => rooms.filter((room) => !mine.has(room.id));
  showTurn(lobby.mine.some(isMyTurn));
  render(
    find("#greeting"),
    boot.me ? h("p", null, t.lobby.welcome(isolated(boot.me.name))) : nicknameField(),
  );
  render(
    find("#lobby"),
    connection.banner(),
    lobby.mine.length > 0 && shelf("mine", lobby.mine.slice(0, mineShown), ""),
    lobby.mine.length > mineShown &&
      h("p.row.more", null, button(t.lobby.allMine(lobby.mine.length), showAll)),
    h("div.games", null, boot.games.map(gameCard)),
    shelf("open", others(lobby.open), t.lobby.noneOpen),
    shelf("live", others(lobby.live), t.lobby.noneLive),
    h("p.row", null, fileButton(t.lobby.upload, uploadRecord)),
  );
}

/** @param {"open" | "live" | "mine"} key @param {Glimpse[]} rooms @param {string} empty */
function shelf(key, rooms, empty) {
  const cards = rooms.map((room) => roomCard(room, clients[room.game]));
  const body = rooms.length ? h("ul.room-cards", null, cards) : h("p.empty", null, icon("tankard"), empty);
  return h("section.shelf", { key, id: key }, h("h2.flourish", null, t.lobby[key]), body);
}

/** @param {Game} game */
function gameCard(game) {
  const client = clients[game.id];
  const quick = client.quickStart.games.map((each) =>
    button(
      [
        client.portrait(each.seats[0].character),
        h("span", null, each.label, each.hint && h("small", null, each.hint)),
      ],
      () => startAtOnce(game, each),
      { class: "quick" },
    ),
  );
  return h(
    "section.card.game",
    { key: game.id, id: game.id },
    h("header", null, client.emblem, h("div", null, h("h2", null, game.title), h("p", null, client.blurb))),
    h(
      "p.row",
      null,
      button(t.lobby.openTable, () => askForRoom(game, client), { class: "primary" }),
      button(t.lobby.learn, () => startAtOnce(game, client.lesson, { lesson: true })),
      h("a.button.plain", { href: `/rules/${game.id}` }, icon("book"), t.lobby.rules),
    ),
    h(
      "div.quick-start",
      { role: "group", "aria-label": client.quickStart.title },
      h("h3", null, client.quickStart.title),
      quick,
    ),
  );
}

/** @param {File} file */
async function uploadRecord(file) {
  await requirePlayer();
  await goTo((await api("POST", "/records", file)).id);
}
