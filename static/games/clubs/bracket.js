// A cup's rounds: a knockout's bracket, or a league's table and its matches.

/** @import { Client } from "../lib/types.js" */
/** @import { Live } from "./live.js" */
/** @import { Cup, Match, Side } from "./types.js" */

import { boot, gameOf } from "../lib/boot.js";
import { h, icon } from "../lib/dom.js";
import { words } from "../text/clubs-en.js";
import { isolated } from "../text/format.js";
import { deadlineLine, span } from "../ui/times.js";
import { button, named, nameOf, shelf } from "../ui/widgets.js";
import { askForWinner } from "./cup-deeds.js";
import { ladder } from "./scores.js";

export class Bracket {
  /** @param {Live<Cup>} live @param {Client} client */
  constructor(live, client) {
    this.live = live;
    this.client = client;
    this.paired = gameOf(live.shown.game).max_seats === 2;
  }

  /** @param {number} seed */
  entrant(seed) {
    return this.live.shown.entrants[seed - 1];
  }

  /** @param {number} number A round's, from 1. */
  nameOf(number) {
    const cup = this.live.shown;
    const rounds = cup.round + cup.rounds_ahead.length;
    if (cup.format === "league") return words.cup.roundOf(number, rounds);
    const named = this.paired ? words.cup.lastRounds : words.cup.lastRounds.slice(0, 1);
    return named[rounds - number] ?? words.cup.round(number);
  }

  draw() {
    const cup = this.live.shown;
    const rounds = cup.rounds.map((matches, index) => this.#round(index + 1, matches));
    if (cup.format === "league")
      return [this.#table(), shelf("rounds", words.cup.matches, h("div.rounds", null, rounds))];
    const ahead = cup.rounds_ahead.map((count, index) => {
      const blanks = Array.from({ length: count }, () =>
        h("li", null, h("p.empty", null, words.cup.undecided)),
      );
      const number = cup.round + index + 1;
      return h(
        "section.round.ahead",
        { key: number },
        h("header", null, h("h3", null, this.nameOf(number))),
        h("ol", null, blanks),
      );
    });
    const attributes = {
      class: this.paired && "paired",
      tabindex: 0,
      role: "group",
      "aria-label": words.cup.bracket,
    };
    return shelf("rounds", words.cup.bracket, h("div.rounds.tree", attributes, rounds, ahead));
  }

  #table() {
    const rows = this.live.shown.standings.map((line) => {
      const entrant = this.entrant(line.seed);
      return h(
        "tr",
        { key: line.seed, class: isOwn(entrant) && "own" },
        h("td", null, line.place),
        h("th", { scope: "row" }, named(entrant), withdrawal(entrant)),
        h("td", null, line.played),
        h("td", null, h("b", null, line.points)),
      );
    });
    const columns = [words.cup.played, words.cup.points];
    return shelf("standings", words.cup.table, ladder(gameOf(this.live.shown.game).title, columns, rows));
  }

  /** @param {number} number @param {Match[]} matches */
  #round(number, matches) {
    const extended = Math.max(0, ...matches.map((match) => match.extended));
    const knockout = this.live.shown.format === "knockout";
    const waiting = matches.filter((match) => match.status === "waiting");
    const [deadline] = waiting.map((match) => match.deadline).sort();
    const places = matches[0]?.places ?? 1;
    return h(
      "section.round",
      { key: number },
      h(
        "header",
        null,
        h("h3", null, this.nameOf(number)),
        knockout && !this.paired && matches.length > 1 && h("small", null, words.cup.goOn(places)),
        deadline && h("small", null, deadlineLine(deadline)),
        extended > 0 && h("small.ruled", null, words.cup.extended(span(extended))),
      ),
      h(
        "ol",
        null,
        matches.map((match) => h("li", { key: match.id }, this.#match(match, deadline))),
      ),
    );
  }

  /** @param {Match} match @param {string | undefined} deadline Its round's. */
  #match(match, deadline) {
    const sides = this.paired
      ? match.sides
      : match.sides.toSorted((a, b) => (a.place ?? 99) - (b.place ?? 99));
    const replays = match.games.filter((room) => room !== match.room || match.status !== "playing");
    const link = (
      /** @type {string | null} */ room,
      /** @type {string} */ picture,
      /** @type {string} */ label,
    ) => h("a.button.plain.small", { key: room, href: `/rooms/${room}` }, icon(picture), label);
    const decide = () => askForWinner(this.live, match);
    return h(
      "article.match",
      { class: sides.some((side) => isOwn(this.entrant(side.seed))) && "own" },
      h(
        "ul",
        null,
        sides.map((side) => this.#side(match, side)),
      ),
      h(
        "footer",
        null,
        state(match, deadline),
        h(
          "div",
          null,
          replays.map((room, index) =>
            link(room, "play", this.live.shown.best_of > 1 ? words.cup.game(index + 1) : words.cup.replay),
          ),
          ["waiting", "playing"].includes(match.status ?? "") && link(match.room, "eye", words.cup.watch),
          !match.outcome &&
            this.live.can("decide") &&
            button(words.deeds.decide, decide, { class: "plain small" }),
        ),
      ),
    );
  }

  /** @param {Match} match @param {Side} side */
  #side(match, side) {
    const entrant = this.entrant(side.seed);
    const through = side.place !== null && side.place <= match.places;
    const came = !match.outcome && match.status === "waiting" && side.came;
    return h(
      "li",
      { key: side.seed, class: match.outcome && (through ? "through" : "beaten") },
      h("small.seed", { title: words.cup.seed }, side.seed),
      this.client.portrait(entrant.character),
      h("span.name", null, named(entrant), withdrawal(entrant)),
      came && h("span.tag", null, icon("check"), words.cup.came),
      side.place === 1 &&
        match.outcome !== "bye" &&
        h("span.won", { role: "img", "aria-label": words.cup.winner }, icon("crown")),
      !this.paired && side.place && h("b", null, words.cup.place(side.place)),
      !this.paired && side.points !== null && h("span.tag", null, words.cup.earned(side.points)),
      this.live.shown.best_of > 1 && match.games.length > 0 && h("b", null, side.wins),
    );
  }
}

/** @param {Match} match @param {string | undefined} deadline Its round's. */
function state(match, deadline) {
  if (!match.sides.length) return h("small", null, words.cup.nobodyThrough);
  if (match.outcome === "organiser") {
    const name = match.decided_by && nameOf(match.decided_by);
    return h("small.ruled", null, words.outcomes.organiser, name && ` (${isolated(name)})`);
  }
  if (match.outcome) {
    const said = /** @type {Record<string, string>} */ (words.outcomes)[match.outcome];
    return said && h("small", null, said);
  }
  if (match.status !== "waiting") return h("span.tag.loud", null, words.cup.underWay);
  return h("small", null, match.deadline === deadline ? words.cup.awaited : deadlineLine(match.deadline));
}

/** @param {import("./types.js").Entrant} entrant */
function withdrawal({ withdrawn }) {
  return (
    withdrawn && h("small", { class: withdrawn === "organiser" && "ruled" }, words.cup.withdrawn[withdrawn])
  );
}

/** @param {import("./types.js").Entrant} entrant */
function isOwn({ player }) {
  return player !== null && player === boot.me?.id;
}
