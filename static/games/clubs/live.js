// A club or a cup, as the server last showed it.

/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { page } from "../lib/boot.js";
import { Connection } from "../lib/connection.js";
import { identity, requirePlayer } from "../ui/nickname.js";
import { tellOfJoining } from "./entrance.js";

/** @template {{id: string, invite: string, can: string[]}} T */
export class Live {
  /** How many times the socket has spoken. */
  #heard = 0;

  /** @param {"club" | "cup"} kind @param {T} first @param {() => void} changed */
  constructor(kind, first, changed) {
    this.shown = first;
    this.path = `/${kind}s/${first.id}`;
    this.changed = changed;
    // So that the address is the link.
    history.replaceState(null, "", `${this.path}?invite=${page.code}${location.hash}`);
    const receive = (/** @type {any} */ message) => {
      if (message.type !== kind) return;
      this.#heard++;
      this.#show(message);
      changed();
    };
    this.connection = new Connection(`/ws${this.path}?invite=${page.code}`, receive, changed);
    identity.addEventListener("change", () => this.connection.reopen());
  }

  /** @param {T} shown */
  #show(shown) {
    this.shown = shown;
    // The link has been replaced, and its QR code is drawn by the server.
    if (shown.invite !== page.code) location.replace(location.pathname);
  }

  /** @param {string} deed */
  can(deed) {
    return this.shown.can.includes(deed);
  }

  /** @param {string} method @param {string} path Under its own. @param {Json} [body] */
  async change(method, path, body) {
    const heard = this.#heard;
    try {
      const answer = await api(method, this.path + path, body);
      // What the socket has said meanwhile may be newer, and if it is not, it will speak again.
      if (answer?.id === this.shown.id && heard === this.#heard) this.#show(answer);
      return answer;
    } finally {
      this.changed();
    }
  }

  /** @param {string} path Under its own. @param {Json} [query] */
  read(path, query) {
    return api("GET", `${this.path}${path}?${new URLSearchParams({ invite: page.code, ...query })}`);
  }

  /** For what ends the viewer's right to see it. @param {string} path Under its own. @param {string} next */
  async deleteAndGo(path, next) {
    this.connection.close();
    try {
      await api("DELETE", this.path + path);
    } catch (error) {
      this.connection.reopen();
      throw error;
    }
    location.assign(next);
  }
}

/** @param {string} clubId */
export async function joinClub(clubId) {
  await requirePlayer();
  const club = await api("POST", `/clubs/${clubId}/members`, { invite: page.code });
  tellOfJoining();
  return club;
}
