// What an entrant or an organiser can do to a cup that runs by itself.

/** @import { Live } from "./live.js" */
/** @import { Cup, Entrant, Match } from "./types.js" */

import { boot } from "../lib/boot.js";
import { h } from "../lib/dom.js";
import { words } from "../text/clubs-en.js";
import { span } from "../ui/times.js";
import { button, confirmed, named, nameInText } from "../ui/widgets.js";
import { HOURS } from "./new-cup.js";
import { offerDeeds } from "./parts.js";

/** @param {Live<Cup>} live */
export function cupDeeds(live) {
  const cup = live.shown;
  const playing = cup.status === "playing";
  const said = words.deeds;
  const withdraw = async (/** @type {number | null | undefined} */ player, /** @type {string} */ question) =>
    (await confirmed(question, words.rules.withdrawing, said.confirmWithdrawal)) &&
    live.change("DELETE", `/entrants/${player}`);
  const extend = () =>
    offerDeeds(
      said.extend,
      said.extendHint,
      HOURS.map((hours) => [
        `+ ${span(hours)}`,
        async () =>
          (await confirmed(said.extendQuestion(span(hours)), said.extendConsequence, said.extend)) &&
          live.change("POST", "/extension", { hours, round: cup.round }),
      ]),
    );
  const strike = () =>
    offerDeeds(
      said.strike,
      said.strikeHint,
      cup.entrants
        .filter((each) => each.player && !each.out)
        .map((each) => [named(each), () => withdraw(each.player, said.strikeQuestion(nameInText(each)))]),
    );
  const remove = async () =>
    (await confirmed(said.deleteQuestion, said.deleteConsequence, said.delete)) &&
    live.deleteAndGo("", `/clubs/${cup.club}`);
  const small = (/** @type {string} */ label, /** @type {() => unknown} */ work) =>
    button(label, work, { key: label, class: "small" });
  return h(
    "p.row.cup-deeds",
    null,
    playing &&
      live.can("withdraw") &&
      small(said.withdraw, () => withdraw(boot.me?.id, said.withdrawQuestion)),
    live.can("extend") && small(said.extend, extend),
    playing && live.can("withdraw_others") && small(said.strike, strike),
    live.can("delete") && small(said.delete, remove),
  );
}

/** @param {Live<Cup>} live @param {Match} match */
export function askForWinner(live, match) {
  const players = live.shown.entrants.filter(
    (each) => !each.withdrawn && match.players.includes(each.player),
  );
  const said = words.deeds;
  const award = async (/** @type {Entrant} */ entrant) =>
    (await confirmed(said.decideQuestion(nameInText(entrant)), said.decideConsequence, said.award)) &&
    live.change("POST", `/matches/${match.id}/winner`, { player: entrant.player });
  offerDeeds(
    said.whoWins,
    null,
    players.map((each) => [named(each), () => award(each)]),
  );
}
