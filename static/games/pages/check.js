// "Check the dice": every roll of a finished game, worked out again in this browser.

/** @import { GameEvent, Json, Room, TableView } from "../lib/types.js" */

import { api, Refusal } from "../lib/api.js";
import { gameOf, page } from "../lib/boot.js";
import { find, h, icon, render } from "../lib/dom.js";
import { hmac, sha256 } from "../lib/sha256.js";
import { testimony, toHex } from "../lib/witness.js";
import { t } from "../text/index.js";

/** @typedef {[grade: "true" | "false" | "doubtful" | "unknown", words: string]} Finding */

/** @type {Room} */
const room = page.room;
const root = find("#check");
/** @type {{table: TableView}} */
const { table } = await import(`../../${gameOf(room.game).app}/table.js`);

render(root, h("p", null, t.check.working));
try {
  report(await api("GET", `/rooms/${room.id}/record`));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const words = error.code === "wrong_status" ? t.check.notOver : error.message;
  render(root, h("p", null, words), facts([[t.check.commitment, room.commitment]]));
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
    toHex(sha256(secret)) === record.commitment ? ["true", t.check.sealed] : ["false", t.check.notSealed],
    wrong
      ? ["false", t.check.dieFalse(wrong.seq, wrong.event.value, wrong.right)]
      : ["true", t.check.diceTrue(dice.length)],
    commitmentFinding(record),
    saltFinding(salts),
  ];
  const grades = findings.map(([grade]) => grade);
  const worst = /** @type {const} */ (["false", "doubtful"]).find((grade) => grades.includes(grade));
  const verdict = worst ?? (grades.includes("unknown") ? "consistent" : "fair");
  const icons = { true: "check", false: "close", doubtful: "close", unknown: "minus" };
  render(
    root,
    h("h2", { "data-verdict": verdict }, t.check[verdict]),
    h(
      "ul.findings",
      null,
      findings.map(([grade, words]) => h("li", { class: grade }, icon(icons[grade]), words)),
    ),
    facts([
      [t.check.secret, record.secret],
      [t.check.commitment, record.commitment],
      [t.check.salts, salts.map((salt) => salt || t.check.none).join(", ")],
    ]),
    dice.length > 0 && [
      h("h3", null, t.check.firstDice),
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
  if (!seen) return ["unknown", t.check.sawNothing];
  if (seen.commitment !== record.commitment) return ["false", t.check.sawOther];
  return seen.seq === 0 ? ["true", t.check.sawBefore] : ["unknown", t.check.sawDuring(seen.seq)];
}

/** @param {string[]} salts @returns {Finding} */
function saltFinding(salts) {
  const made = testimony(room.id)?.salts ?? [];
  if (made.some((salt) => salts.includes(salt))) return ["true", t.check.saltThere];
  // A salt is rightly gone with a seat that was given up, which only its player can know of.
  const seated = room.you.some((seat) => seat < salts.length);
  return made.length && seated ? ["doubtful", t.check.saltMissing] : ["unknown", t.check.noSalt];
}

/** @param {string[][]} rows */
function facts(rows) {
  return h(
    "dl.facts",
    null,
    rows.map(([name, value]) => [h("dt", null, name), h("dd", null, h("code", null, value))]),
  );
}
