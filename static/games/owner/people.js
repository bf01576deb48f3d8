// The tavern's players: who brought whom, a way back in, and a ban.

/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dated, isolated } from "../text/format.js";
import { text as words } from "../text/owner-en.js";
import { linkToPass } from "../ui/share.js";
import { button, confirmed, iconButton, named, openDialog, toast } from "../ui/widgets.js";
import { Search } from "./search.js";

export class People {
  /** @param {() => void} draw @param {import("./door.js").Door} door @param {() => Promise<unknown>} afterBan */
  constructor(draw, door, afterBan) {
    this.door = door;
    this.draw = draw;
    this.afterBan = afterBan;
    this.list = new Search("players", ({ more }, offset) => more && { offset }, draw);
  }

  sketch() {
    return this.list.sketch(words.findPlayer, (player) => {
      const role = player.role && words.roles[/** @type {"owner"} */ (player.role)];
      const facts = [player.username, words.since(dated(player.joined)), words.played(player.games)];
      const about = h(
        "div",
        null,
        h(
          "p",
          null,
          h("b", null, named(player)),
          role && [" ", h("span.tag", null, role)],
          player.banned && [" ", h("span.tag.loud", null, words.banned)],
        ),
        h("small", null, facts.filter(Boolean).join(" · ")),
        player.came_by && h("small", null, arrival(player)),
      );
      const label = words.manage(player.name);
      return [about, !role && iconButton("sliders", label, () => this.#manage(player))];
    });
  }

  /** @param {Json} player */
  #manage(player) {
    /** @type {Json | null} */
    let link = null;
    openDialog(player.name, ({ close, redraw }) => {
      const makeLink = async () => {
        link = await api("POST", `/owner/players/${player.id}/link`);
        redraw();
      };
      const ban = async () => {
        close();
        await this.#setBanned(player, !player.banned);
      };
      if (link) return [h("p", null, words.linkMade(isolated(player.name))), linkToPass(words.link, link)];
      if (player.banned) return [h("p", null, words.liftHint), button(words.lift, ban)];
      return [
        h("p", null, words.linkHint),
        button(words.makeLink, makeLink, { class: "primary" }),
        button(words.ban, ban),
      ];
    });
  }

  /** @param {Json} player @param {boolean} banned */
  async #setBanned(player, banned) {
    const question = words.banQuestion(isolated(player.name));
    const consequence = words.banConsequence + (this.door.isOpen ? ` ${words.doorIsOpen}` : "");
    if (banned && !(await confirmed(question, consequence, words.ban))) return;
    Object.assign(player, await api(banned ? "PUT" : "DELETE", `/owner/players/${player.id}/ban`));
    this.draw();
    await this.afterBan();
    toast(banned ? words.banDone : words.lifted);
  }
}

/** @param {Json} player */
function arrival({ came_by: way, brought_by: bringer, club }) {
  const invite =
    way === "club" ? words.byClub(club && isolated(club)) : way === "table" ? words.byTable : words.byTavern;
  return [invite, bringer && [" · ", way === "club" ? words.organiser : words.host, " ", named(bringer)]];
}
