// "Check the dice": every roll of a finished game, worked out again in this browser.

/** @import { GameEvent, Json, Room, TableView } from "../lib/types.js" */

import { api, Refusal } from "../lib/api.js";
import { gameOf, page } from "../lib/boot.js";
import { find, h, icon, render } from "../lib/dom.js";
import { hmac, sha256 } from "../lib/sha256.js";
import { testimony, toHex } from "../lib/witness.js";
import { text as words } from "../text/check-en.js";

/** @typedef {[grade: "true" | "false" | "doubtful" | "unknown", words: string]} Finding */

/** @type {Room} */
const room = page.room;
const root = find("#check");
/** @type {{table: TableView}} */
const { table } = await import(`../../${gameOf(room.game).app}/table.js`);

render(root, h("p", null, words.working));
try {
  report(await api("GET", `/rooms/${room.id}/record`));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const reason = error.code === "wrong_status" ? words.notOver : error.message;
  render(root, h("p", null, reason), facts([[words.commitment, room.commitment]]));
}

/** @param {Json} record */
function report(record) {
  const secret = Uint8Array.from(record.secret.match(/../g), (/** @type {string} */ pair) =>
    Number.parseInt(pair, 16),
  );
  const latecomers = record.moves.filter((/** @type {Json} */ move) => move.action.type === "join").length;
  /** @type {string[]} */
  const salts = record.seats
    .slice(0, record.seats.length - latecomers)
    .map((/** @type {Json} */ seat) => seat.salt);
  /** @type {{seq: number, event: GameEvent, right: number}[]} */
  const dice = [];
  for (const { seq, events } of record.moves) {
    for (const event of events) {
      if (event.type !== "die") continue;
      const digest = hmac(secret, new TextEncoder().encode(`dice:${salts.join(",")}:${dice.length}`));
      dice.push({ seq, event, right: 1 + digest.reduce((rest, byte) => (rest * 256 + byte) % 6, 0) });
    }
  }
  const wrong = dice.find((die) => die.event.value !== die.right);
  /** @type {Finding[]} */
  const findings = [
    toHex(sha256(secret)) === record.commitment ? ["true", words.sealed] : ["false", words.notSealed],
    wrong
      ? ["false", words.dieFalse(wrong.seq, wrong.event.value, wrong.right)]
      : ["true", words.diceTrue(dice.length)],
    commitmentFinding(record),
    saltFinding(salts),
  ];
  const grades = findings.map(([grade]) => grade);
  const worst = /** @type {const} */ (["false", "doubtful"]).find((grade) => grades.includes(grade));
  const verdict = worst ?? (grades.includes("unknown") ? "consistent" : "fair");
  const icons = { true: "check", false: "close", doubtful: "close", unknown: "minus" };
  render(
    root,
    h("h2", { "data-verdict": verdict }, words[verdict]),
    h(
      "ul.findings",
      null,
      findings.map(([grade, words]) => h("li", { class: grade }, icon(icons[grade]), words)),
    ),
    facts([
      [words.secret, record.secret],
      [words.commitment, record.commitment],
      [words.salts, salts.map((salt) => salt || words.none).join(", ")],
    ]),
    dice.length > 0 && [
      h("h3", null, words.firstDice),
      h(
        "p.small-dice",
        null,
        dice.slice(0, 30).map((die) => table.smallDie(die.event).picture),
      ),
    ],
  );
}

/** @param {Json} record @returns {Finding} */
function commitmentFinding(record) {
  const seen = testimony(room.id);
  if (!seen) return ["unknown", words.sawNothing];
  if (seen.commitment !== record.commitment) return ["false", words.sawOther];
  return seen.seq === 0 ? ["true", words.sawBefore] : ["unknown", words.sawDuring(seen.seq)];
}

/** @param {string[]} salts @returns {Finding} */
function saltFinding(salts) {
  const made = testimony(room.id)?.salts ?? [];
  if (made.some((salt) => salts.includes(salt))) return ["true", words.saltThere];
  // A salt is rightly gone with a seat that was given up, which only its player can know of.
  const seated = room.you.some((seat) => seat < salts.length);
  return made.length && seated ? ["doubtful", words.saltMissing] : ["unknown", words.noSalt];
}

/** @param {string[][]} rows */
function facts(rows) {
  return h(
    "dl.facts",
    null,
    rows.map(([name, value]) => [h("dt", null, name), h("dd", null, h("code", null, value))]),
  );
}
