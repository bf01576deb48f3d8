/** @import { Client, Game, Json } from "../lib/types.js" */

import { clubShelf } from "../clubs/entrance.js";
import { allClients, boot, gameOf, page } from "../lib/boot.js";
import { Connection } from "../lib/connection.js";
import { find, h, icon, onceAFrame, render } from "../lib/dom.js";
import { isMyTurn } from "../lib/rooms.js";
import { ring, showTurn } from "../notices/attention.js";
import { askForRoom, startAtOnce } from "../room/setup/new-room.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { identity, nicknameField } from "../ui/nickname.js";
import { roomCard } from "../ui/room-card.js";
import { button, fileButton, openDialog, shelf } from "../ui/widgets.js";
import { ClosestGame } from "./closest.js";
import { Shelves } from "./shelves.js";
import { uploadRecord } from "./upload.js";

const clients = await allClients();
const shelves = new Shelves(page);
const redraw = onceAFrame(draw);
const closest = new ClosestGame(page.closest, redraw);
const connection = new Connection(shelves.address, receive, redraw);
identity.addEventListener("change", () => {
  connection.reopen();
  redraw();
});
draw();
// The browser looked for it before it was drawn.
document.getElementById(location.hash.slice(1))?.scrollIntoView();

/** @param {Json} message */
function receive(message) {
  if (message.type !== "lobby") return;
  const before = new Map(shelves.mine.map((room) => [room.id, room]));
  shelves.receive(message).then(redraw);
  closest.offer(message.closest);
  for (const room of shelves.mine.filter(isMyTurn)) {
    const last = before.get(room.id);
    // A lobby hears late, and the room's own tab may have rung some moves ago.
    if (!last || !isMyTurn(last)) ring(room, gameOf(room.game).title, last?.seq ?? 0);
  }
  showTurn(shelves.mine.some(isMyTurn));
  redraw();
}

function draw() {
  showTurn(shelves.mine.some(isMyTurn));
  render(
    find("#greeting"),
    boot.me ? h("p", null, t.lobby.welcome(isolated(boot.me.name))) : nicknameField(),
  );
  render(find("#closest"), !shelves.mine.some(({ id }) => id === closest.game?.id) && closest.draw(clients));
  render(
    find("#lobby"),
    connection.banner(),
    roomShelf("mine"),
    page.clubs.length > 0 && clubShelf(page.clubs),
    h("div.games", null, boot.games.map(gameCard)),
    !page.clubs.length && clubShelf([]),
    roomShelf("open", t.lobby.noneOpen),
    roomShelf("live", t.lobby.noneLive),
    roomShelf("uploads"),
    h("p.row", null, fileButton(t.lobby.upload, uploadRecord)),
  );
}

/** @param {import("./shelves.js").Name} name @param {string} [empty] Without it, an empty shelf is left out. */
function roomShelf(name, empty) {
  const { rooms, count, more } = shelves.shown(name);
  const own = new Set(empty ? shelves.mine.map((room) => room.id) : []);
  const cards = rooms.filter((room) => !own.has(room.id)).map((room) => roomCard(room, clients[room.game]));
  if (!cards.length && !empty) return null;
  const showMore = () => shelves.showMore(name).then(redraw);
  return shelf(
    name,
    [t.lobby[name], (more > 0 || count > 12) && ` (${count})`],
    cards.length > 0 && h("ul.room-cards", null, cards),
    !cards.length && more <= 0 && h("p.empty", null, icon("tankard"), empty),
    more > 0 && h("p.row.more", null, button(t.lobby.more(more), showMore)),
  );
}

/** @param {Game} game */
function gameCard(game) {
  const client = clients[game.id];
  const starters = (/** @type {Client["quickStart"]["games"]} */ games) =>
    games.map((each) =>
      button(
        [
          client.portrait(each.seats[0].character),
          h("span", null, each.label, each.hint && h("small", null, each.hint)),
        ],
        () => startAtOnce(game, each),
        { class: "quick" },
      ),
    );
  const bots = client.againstBots;
  const askWho = () =>
    bots && void openDialog(bots.title, () => h("div.who-starts", null, starters(bots.games)));
  return h(
    "section.card.game",
    { key: game.id, id: game.id },
    h("header", null, client.emblem, h("div", null, h("h2", null, game.title), h("p", null, client.blurb))),
    h(
      "p.row",
      null,
      button(t.lobby.openTable, () => askForRoom(game, client), { class: "primary" }),
      bots && button([icon("bot"), bots.label], askWho, { class: "against-bots" }),
      button(t.lobby.learn, () => startAtOnce(game, client.lesson, { lesson: true })),
      h("a.button.plain", { href: `/rules/${game.id}` }, icon("book"), t.lobby.rules),
    ),
    h(
      "div.quick-start",
      { role: "group", "aria-label": client.quickStart.title },
      h("h3", null, client.quickStart.title),
      starters(client.quickStart.games),
    ),
  );
}
