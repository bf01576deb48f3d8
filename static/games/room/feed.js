// The room as the server last told it, and whichever of its moves have been fetched.

/** @import { Action, Json, Move, Position, Presence, Room } from "../lib/types.js" */

import { api, Refusal } from "../lib/api.js";
import { now } from "../lib/boot.js";
import { Connection } from "../lib/connection.js";
import { t } from "../text/index.js";
import { toast } from "../ui/widgets.js";

const PAGE = 100;
/** How far back a table may look for each seat's latest turn. */
export const RECENT = 60;
/** How far this browser's idea of the server's time may be out, in ms. */
const SLACK = 1000;
/** @type {(keyof Position)[]} What each move changes in a room. */
const POSITION = [
  "seq",
  "status",
  "to_act",
  "waiting",
  "decisions",
  "winner",
  "state",
  "actions",
  "odds",
  "public_odds",
  "asked_at",
  "deadline",
];

/** @typedef {{seq: number, seat: number | null, answer?: number}} Sent `answer` is the move that came of it. */

export class Feed {
  /** @type {Map<number, Move>} */
  moves = new Map();
  /** @type {Sent | null} The move that this browser has sent and not yet heard back about. */
  inFlight = null;
  /** @type {Set<number | null>} Seats whose last decision the clock made. */
  dozing = new Set();
  /** @type {Json | null} Once the game is over. */
  summary = null;
  /** @type {Map<number, Promise<void>>} */
  #loading = new Map();
  #nextReading = 0;
  #roomsReceived = 0;
  #judgedAt = now();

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
      (message) => this.#receive(message),
      () => this.#receive({ type: "connection" }),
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

  /** @param {Action} action @returns {Sent} */
  send(action) {
    if (this.inFlight) return this.inFlight;
    const sent = { seq: this.room.seq, seat: this.room.to_act };
    this.inFlight = sent;
    if (!this.connection.send({ type: "move", ...sent, action })) this.#post({ ...sent, action });
    return sent;
  }

  /** Whether a move for that seat would pass as a sign of life from an absent player. @param {number | null} seat */
  isAway(seat) {
    return this.room.seats[seat ?? -1]?.stand_in !== false || this.dozing.has(seat);
  }

  /** That move, then those before it that are in hand. @param {number} seq @param {number} [most] */
  backFrom(seq, most = RECENT) {
    /** @type {Move[]} */
    const moves = [];
    for (let move = this.moves.get(seq); move && moves.length < most; move = this.moves.get(move.seq - 1)) {
      moves.push(move);
    }
    return moves;
  }

  /** @param {Json} move */
  async #post(move) {
    try {
      this.#receive({ ...(await this.call("POST", "/moves", move)), type: "move" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#receive({ type: "error", code: error.code, message: error.message });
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
  #receive(message) {
    if (message.type === "move") {
      this.moves.set(message.seq, message);
      this.dozing[message.by === "clock" ? "add" : "delete"](message.seat);
      if (message.seq > this.room.seq) this.room = { ...this.room, ...positionOf(message) };
      this.#land(message);
    } else if (message.type === "room") {
      this.#judgedAt = now() - SLACK;
      this.#roomsReceived++;
      const behind = message.seq < this.room.seq;
      // A setup never changes, and what is drawn from it is kept for as long as it is the same object.
      this.room = { ...message, ...(behind && positionOf(this.room)), setup: this.room.setup };
    } else if (message.type === "presence") {
      const same = String(message.players) === String(this.presence.players);
      this.presence = message;
      // What the viewer may do depends on who is connected.
      if (!same && this.room.can.includes("leave")) this.#readAgain();
    } else if (message.type === "error") {
      toast(message.code === "stale" ? t.room.decidedAlready : message.message, "alarm");
    }
    this.#mindTheWait();
    if (["error", "connection", "room"].includes(message.type)) this.inFlight = null;
    if (message.type !== "pong") this.heard(message);
    else if (message.seq > this.room.seq) this.#readAgain();
  }

  /** Other seats' moves may come first, and answer nothing. @param {Move} move */
  #land({ seq, seat, waiting }) {
    const sent = this.inFlight;
    if (!sent || seq <= sent.seq || (seat !== sent.seat && waiting.includes(sent.seat ?? -1))) return;
    [sent.answer, this.inFlight] = [seq, null];
  }

  /** Waiting alone can let the viewer do more, and no message comes for that. */
  #mindTheWait() {
    const { can, can_changes_at, decisions, you } = this.room;
    const waits = decisions.filter(({ seat }) => !you.includes(seat)).map((each) => each.patience_ends);
    // Only a Room tells of `can`, so what it has not judged yet stays due.
    const due = [can_changes_at, ...waits.filter((time) => time && Date.parse(time) > this.#judgedAt)];
    const soonest = Math.min(...due.map((time) => (time ? Date.parse(time) : Number.POSITIVE_INFINITY)));
    clearTimeout(this.#nextReading);
    if (!can.includes("leave") || !Number.isFinite(soonest)) return;
    this.#nextReading = setTimeout(() => this.#readAgain(), Math.max(0, soonest - now()) + 2 * SLACK);
  }

  /** If this fails, the next pong asks again. */
  async #readAgain() {
    const pushed = this.#roomsReceived;
    const room = await this.call("GET", "").catch(() => null);
    // One that the socket brought meanwhile may be newer.
    if (room && pushed === this.#roomsReceived) this.#receive({ ...room, type: "room" });
  }
}

/** @param {Json} from A room or a move. */
function positionOf(from) {
  return Object.fromEntries(POSITION.map((key) => [key, from[key]]));
}
