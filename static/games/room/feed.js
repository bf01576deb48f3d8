// The room as the server last told it, and whichever of its moves have been fetched.

/** @import { Action, Json, Move, Position, Presence, Room } from "../types.js" */

import { api, Refusal } from "../api.js";
import { Connection } from "../connection.js";
import { toast } from "../widgets.js";

const PAGE = 100;

export class Feed {
  /** @type {Map<number, Move>} */
  moves = new Map();
  /** The move that this browser has answered and not yet heard back about. */
  answered = 0;
  /** @type {Set<number | null>} Seats whose last decision the clock made. */
  dozing = new Set();
  /** @type {Json | null} Once the game is over. */
  summary = null;
  /** @type {Map<number, Promise<void>>} */
  #loading = new Map();

  /**
   * @param {Room} room
   * @param {Presence} presence
   * @param {(message: Json) => void} heard Called after every change.
   */
  constructor(room, presence, heard) {
    this.room = room;
    this.presence = presence;
    this.heard = heard;
    this.connection = new Connection(
      `/ws/rooms/${room.id}`,
      (message) => this.#hear(message),
      () => this.#hear({ type: "connection" }),
    );
  }

  get over() {
    return this.room.status === "finished" || this.room.status === "abandoned";
  }

  /**
   * One of this room's routes. The socket brings what comes of it.
   * @param {string} method @param {string} path @param {Json} [body]
   */
  call(method, path, body) {
    return api(method, `/rooms/${this.room.id}${path}`, body);
  }

  /** @param {Action} action */
  async send(action) {
    const move = { seq: this.room.seq, action };
    if (this.answered === move.seq) return;
    this.answered = move.seq;
    if (this.connection.send({ type: "move", ...move })) return;
    try {
      this.#hear({ ...(await this.call("POST", "/moves", move)), type: "move" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#hear({ type: "error", code: error.code, message: error.message });
    }
  }

  /** @param {number} seq */
  async move(seq) {
    await this.load(seq, seq);
    return /** @type {Move} */ (this.moves.get(seq));
  }

  /** Fetch the pages that hold these moves. @param {number} first @param {number} last */
  async load(first, last) {
    for (let seq = Math.max(1, first); seq <= Math.min(last, this.room.seq); seq++) {
      // A page that was already on its way may end short of this move.
      while (!this.moves.has(seq)) await this.#loadPage(Math.floor((seq - 1) / PAGE) * PAGE);
    }
  }

  /** Fetch again what is held, since the viewer may now see more of it. */
  async refresh() {
    await Promise.allSettled(this.#loading.values());
    const pages = new Set([...this.moves.keys()].map((seq) => Math.floor((seq - 1) / PAGE) * PAGE));
    for (const after of pages) await this.#loadPage(after);
  }

  /** @param {number} after */
  #loadPage(after) {
    const loading =
      this.#loading.get(after) ??
      this.call("GET", `/moves?after=${after}&limit=${PAGE}`)
        .then(({ moves }) => {
          if (!moves.length) location.reload(); // The server has gone back to a backup.
          for (const move of moves) this.moves.set(move.seq, move);
        })
        .finally(() => this.#loading.delete(after));
    this.#loading.set(after, loading);
    return loading;
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "move") {
      this.moves.set(message.seq, message);
      this.dozing[message.by === "clock" ? "add" : "delete"](message.seat);
      if (message.seq > this.room.seq) this.room = { ...this.room, ...positionOf(message) };
    } else if (message.type === "room") {
      const behind = message.seq < this.room.seq;
      this.room = behind ? { ...message, ...positionOf(this.room) } : message;
    } else if (message.type === "presence") {
      this.presence = message;
    } else if (message.type === "error") {
      // Another tab was first, and its move is about to show.
      if (message.code !== "stale") toast(message.message, "alarm");
    }
    if (["error", "connection", "room"].includes(message.type)) this.answered = 0;
    if (message.type !== "pong") this.heard(message);
    else if (message.seq > this.room.seq) this.#readAgain();
  }

  /** A push went astray. If this fails too, the next pong asks again. */
  async #readAgain() {
    const room = await this.call("GET", "").catch(() => null);
    if (room) this.#hear({ ...room, type: "room" });
  }
}

/** @param {Position} from @returns {Position} */
function positionOf({
  seq,
  status,
  to_act,
  waiting,
  decisions,
  winner,
  state,
  actions,
  odds,
  asked_at,
  deadline,
}) {
  return { seq, status, to_act, waiting, decisions, winner, state, actions, odds, asked_at, deadline };
}
