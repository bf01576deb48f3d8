// A cup's page: its entry list, then its bracket or table, and at last its champion.

/** @import { Cup, Entrant, Match } from "./types.js" */

import { api } from "../lib/api.js";
import { boot, clientOf, gameOf, page } from "../lib/boot.js";
import { find, h, icon, onceAFrame, render } from "../lib/dom.js";
import { visit } from "../lib/waits.js";
import { matchReason, matchRules, matchVerdict, sayIAmHere } from "../room/people/match.js";
import { characterButtons } from "../room/setup/characters.js";
import { words } from "../text/clubs-en.js";
import { listed } from "../text/format.js";
import { t } from "../text/index.js";
import { nicknameField } from "../ui/nickname.js";
import { deadlineLine, span } from "../ui/times.js";
import { button, confirmed, iconButton, named, nameInText, nameOf, shelf, tagList } from "../ui/widgets.js";
import { Bracket } from "./bracket.js";
import { cupDeeds } from "./cup-deeds.js";
import { joinClub, Live } from "./live.js";
import { removal, rulesCard, showInvitation, trophy } from "./parts.js";

const game = gameOf(page.cup.game);
const client = await clientOf(game);
const redraw = onceAFrame(draw);
const live = new Live("cup", /** @type {Cup} */ (page.cup), redraw);
const bracket = new Bracket(live, client);
setInterval(() => live.shown.status === "playing" && redraw(), 1000);
draw();

function draw() {
  const cup = live.shown;
  const own = cup.entrants.find((entrant) => boot.me && entrant.player === boot.me.id);
  const match = cup.rounds
    .at(-1)
    ?.find((each) => !each.outcome && each.sides.some((side) => side.seed === own?.seed));
  render(
    find("#cup"),
    live.connection.banner(),
    heading(cup),
    cup.removed && removal(),
    cup.status === "open" &&
      (live.can("delete") ? [entryList(cup), entryForm(own)] : [entryForm(own), entryList(cup)]),
    cup.status === "playing" &&
      !cup.removed &&
      own &&
      (match && !own.withdrawn ? ownMatch(cup, match, own) : meanwhile(cup, own)),
    cup.status === "finished" && crowning(cup),
    cup.status !== "open" && bracket.draw(),
    rulesCard(words.cup.rulesTitle, rules(cup)),
    cupDeeds(live),
  );
}

/** @param {Cup} cup */
function heading(cup) {
  const tags = [
    game.title,
    words.formats[cup.format],
    cup.best_of > 1 && words.cup.bestOfThree,
    words.cup.forARound(span(cup.hours)),
    t.options.clockTags[cup.options.clock],
    ...client.describeOptions({ options: cup.options, setup: page.setup }),
  ];
  return h(
    "header.card.banner",
    null,
    trophy(),
    h(
      "div",
      null,
      h("a.home", { href: `/clubs/${cup.club}` }, h("bdi", null, cup.club_name)),
      h("h1", null, h("bdi", null, cup.name)),
    ),
    tagList(tags),
  );
}

/** @param {Entrant | undefined} own */
function entryForm(own) {
  const cup = live.shown;
  if (cup.removed) return null;
  if (!own && cup.entrants.length >= cup.most) return h("p.empty", null, words.cup.full);
  const enter = async (/** @type {string} */ character) => {
    if (live.can("join")) await joinClub(cup.club);
    await live.change("POST", "/entrants", { character });
    if (!own) scrollTo({ top: 0 });
  };
  const choices = [
    characterButtons(
      game,
      client,
      { seats: [], setup: page.setup, options: cup.options },
      enter,
      own?.character,
    ),
    game.unique && h("small", null, words.rules.hero),
  ];
  if (own) {
    const summary = h("summary", null, words.cup.entered(game.words.nouns[own.character].name));
    return h("details.card.fold", { key: "entered" }, summary, h("div.deeds", null, choices));
  }
  return h(
    "section.card.call",
    null,
    h("h2", null, words.cup.enter),
    live.can("join") && [h("p", null, words.cup.joinsClub), nicknameField()],
    choices,
  );
}

/** @param {Cup} cup */
function entryList(cup) {
  const start = async () => {
    const { question, consequence, yes } = words.cup.start;
    if (await confirmed(question, consequence(cup.entrants.length), yes)) await live.change("POST", "/start");
  };
  const strike = (/** @type {Entrant} */ entrant) => {
    const { question, consequence, yes } = words.cup.strike;
    // Whoever takes themselves off can enter again, which an organiser cannot do for another.
    const agreed = () =>
      entrant.player === boot.me?.id || confirmed(question(nameInText(entrant)), consequence, yes);
    const work = async () => (await agreed()) && live.change("DELETE", `/entrants/${entrant.player}`);
    return iconButton("close", `${yes}: ${nameOf(entrant)}`, work);
  };
  const rows = cup.entrants.map((entrant) =>
    h(
      "li",
      { key: entrant.player },
      client.portrait(entrant.character),
      h("div", null, named(entrant)),
      live.can(entrant.player === boot.me?.id ? "withdraw" : "withdraw_others") && strike(entrant),
    ),
  );
  const organising = live.can("delete");
  return shelf(
    "entrants",
    words.cup.entrants(rows.length, cup.most),
    h(
      "div.card.deeds",
      null,
      rows.length ? h("ul.seats.roster", null, rows) : h("p.empty", null, words.cup.nobodyEntered),
      organising &&
        button(words.cup.start.yes, () => live.can("start") && start(), {
          class: "primary wide",
          "aria-disabled": String(!live.can("start")),
        }),
      !live.can("start") && h("small", null, organising ? words.cup.needsThree : words.cup.organiserStarts),
      !live.can("join") &&
        !cup.removed &&
        button([icon("link"), words.invite], showInvitation, { key: "invite" }),
    ),
  );
}

/** @param {Cup} cup @param {Match} match @param {Entrant} own */
function ownMatch(cup, match, own) {
  const others = match.sides.filter((side) => side.seed !== own.seed);
  const names = (/** @type {typeof others} */ sides) =>
    listed(sides.map(({ seed }) => nameInText(bracket.entrant(seed))));
  const came = others.filter((side) => side.came);
  const here = match.sides.some((side) => side.seed === own.seed && side.here);
  const come = async () => {
    const path = `/rooms/${match.room}`;
    await sayIAmHere(await api("GET", path), (seat, body) => api("PATCH", path + seat, body));
    await visit(path);
  };
  const toTable = { href: `/rooms/${match.room}` };
  return h(
    "section.card.call.own-match",
    null,
    h("h2", null, words.cup.yourMatch(bracket.nameOf(cup.round))),
    h("p", null, words.cup.against(names(others), others.length)),
    match.status === "waiting"
      ? [
          came.length > 0 && h("p", { role: "status" }, h("b", null, words.cup.cameAlready(names(came)))),
          h("p", null, deadlineLine(match.deadline)),
          here
            ? [
                h("p.callout", { role: "status" }, words.cup.youAreHere),
                h("a.button.wide", toTable, words.cup.toTable),
              ]
            : [
                button(t.match.here, come, { class: "primary wide" }),
                h("a.button.plain.small", toTable, words.cup.lookFirst),
              ],
        ]
      : h("a.button.primary.wide", toTable, words.cup.toGame),
  );
}

/** For an entrant who has no match to play. @param {Cup} cup @param {Entrant} own */
function meanwhile(cup, own) {
  const resting = !cup.rounds.at(-1)?.some(({ sides }) => sides.some(({ seed }) => seed === own.seed));
  const waiting = resting ? `${words.cup.resting} ${words.cup.nextRound}` : words.cup.nextRound;
  const next = cup.rounds_ahead.length ? waiting : words.cup.lastRound;
  const said = own.withdrawn ? words.cup.youWithdrew : own.out ? words.cup.youAreOut : next;
  return h("p.callout", { role: "status" }, !own.withdrawn && lastResult(cup, own), said);
}

/** Of a match that was decided with no game of theirs, which they may not have seen. @param {Cup} cup @param {Entrant} own */
function lastResult(cup, own) {
  const match = cup.rounds.flat().findLast(({ sides }) => sides.some(({ seed }) => seed === own.seed));
  if (!match?.outcome || ["played", "bye"].includes(match.outcome)) return null;
  const first = match.sides.find(({ place }) => place === 1);
  return `${matchVerdict(first && bracket.entrant(first.seed))}. ${matchReason(match.outcome)} `;
}

/** @param {Cup} cup */
function crowning(cup) {
  const champion = cup.champion_seed && bracket.entrant(cup.champion_seed);
  return h(
    "section.card.crowning",
    null,
    champion
      ? [
          h("div.laurels", null, client.portrait(champion.character), trophy()),
          h("small", null, words.cup.champion),
          h("h2", null, named(champion)),
        ]
      : [h("h2", null, words.cup.noChampion), h("p", null, words.cup.whyNoChampion)],
  );
}

/** @param {Cup} cup */
function rules(cup) {
  const said = words.rules;
  const paired = game.max_seats === 2;
  const knockout = cup.format === "knockout";
  const [coming, deadline, clock] = matchRules(game, cup.options);
  return [
    game.head_to_head ? said.seedsByRating : said.seedsByEntry,
    paired ? said.pairs[cup.format] : said.tables[cup.format](game.max_seats),
    !paired && `${page.merit_rule} ${said.tablePlaces}`,
    cup.best_of > 1 && said.bestOfThree,
    game.unique && said.hero,
    coming,
    deadline,
    knockout ? said.nobodyInKnockout : said.nobodyInLeague,
    clock,
    !knockout && said.ties,
    said.champion,
    said.organiser,
    said.withdrawing,
    said.unrated,
  ];
}
