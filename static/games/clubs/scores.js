// A club's season tables and head-to-head scores.

/** @import { Live } from "./live.js" */
/** @import { Club, Rival, Season } from "./types.js" */

import { Refusal } from "../lib/api.js";
import { boot, gameOf } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { words } from "../text/clubs-en.js";
import { dated } from "../text/format.js";
import { button, field, iconButton, named, nameOf, shelf } from "../ui/widgets.js";

/** The lines of each table that a club comes with. */
const LINES = 8;

/** Something that is asked for when it is first drawn, and again when its `key` changes. @template T */
class Asked {
  /** @type {T | null} */
  value = null;
  #key = "";

  /** @param {Live<Club>} live @param {string} path */
  follow(live, path) {
    const { season, past_games: past, tables, members } = live.shown;
    const key = JSON.stringify([path, season, past.rooms[0]?.id, tables.length, members.length]);
    if (key === this.#key) return this.value;
    this.#key = key;
    const keep = (/** @type {T} */ value) => {
      if (key === this.#key) this.value = value;
      live.changed();
    };
    live.read(path).then(keep, (error) => {
      if (!(error instanceof Refusal)) throw error;
      this.#key = "";
    });
    return this.value;
  }
}

export class Scores {
  /** @type {number | null} The season whose whole tables were asked for. */
  #number = null;
  /** @type {Asked<Season>} */
  #season = new Asked();
  #whose = boot.me?.id;
  /** @type {Asked<{rivals: Rival[]}>} */
  #rivals = new Asked();

  /** @param {Live<Club>} live */
  constructor(live) {
    this.live = live;
  }

  season() {
    const club = this.live.shown;
    const whole = this.#number && this.#season.follow(this.live, `/seasons/${this.#number}`);
    const { number, tables } = whole || club.season;
    const show = (/** @type {number} */ chosen) => () => {
      this.#number = chosen;
      this.live.changed();
    };
    const played = Object.entries(tables).filter(([, lines]) => lines.length);
    const present = number === club.season.number;
    return shelf(
      "season",
      words.scores.season(number),
      h(
        "p.row.seasons",
        null,
        number > 1 && iconButton("previous", words.scores.earlier, show(number - 1), { key: "earlier" }),
        h("small", null, present ? words.scores.since(dated(club.season_began)) : words.scores.ended),
        !present && iconButton("next", words.scores.later, show(number + 1), { key: "later" }),
      ),
      played.length
        ? h("div.columns", null, played.map(seasonTable))
        : h("p.empty", null, present ? words.scores.none : words.scores.noneThen),
      !whole &&
        played.some(([, lines]) => lines.length === LINES) &&
        h("p.row.more", null, button(words.scores.whole, show(number))),
    );
  }

  rivals() {
    const { members, past_games: past } = this.live.shown;
    if (!past.rooms.length) return null;
    const { id } = members.find((member) => member.id === this.#whose) ?? members[0];
    const rivals = this.#rivals.follow(this.live, `/members/${id}/rivals`)?.rivals;
    const onchange = (/** @type {any} */ { target }) => {
      this.#whose = Number(target.value);
      this.#rivals.value = null;
      this.live.changed();
    };
    const options = members.map((member) =>
      h("option", { key: member.id, value: member.id }, nameOf(member)),
    );
    return shelf(
      "rivals",
      words.scores.rivals,
      h(
        "div.card.rivals",
        null,
        field(words.scores.whose, h("select", { value: id, onchange }, options)),
        rivals &&
          (rivals.length
            ? h("ul.seats", null, rivals.map(rivalRow))
            : h("p.empty", null, words.scores.noRivals)),
      ),
    );
  }
}

/** @param {[string, Season["tables"][string]]} table */
function seasonTable([game, lines]) {
  const rows = lines.map((line, index) =>
    h(
      "tr",
      { key: line.id, class: line.id === boot.me?.id && "own" },
      h("td", null, index + 1),
      h("th", { scope: "row" }, named(line)),
      h("td", null, line.played),
      h("td", null, h("b", null, line.won)),
    ),
  );
  return ladder(gameOf(game).title, [words.scores.played, words.scores.won], rows);
}

/** @param {string} caption @param {string[]} columns After the place and the name. @param {import("../lib/dom.js").Child} rows */
export function ladder(caption, columns, rows) {
  const heads = [words.scores.place, words.scores.player, ...columns].map((each) =>
    h("th", { scope: "col" }, each),
  );
  return h(
    "table.ladder",
    { key: caption },
    h("caption", null, caption),
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}

/** @param {Rival} rival */
function rivalRow(rival) {
  const { won, lost } = rival;
  return h(
    "li",
    { key: `${rival.id} ${rival.game}` },
    h("div", null, named(rival), h("small", null, gameOf(rival.game).title)),
    h("b.score", { class: [won > lost && "ahead", won < lost && "behind"] }, `${won} : ${lost}`),
  );
}
