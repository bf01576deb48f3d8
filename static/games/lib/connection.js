// A socket that notices when it is dead, and comes back by itself.

/** @import { Json } from "./types.js" */

import { t } from "../text/index.js";
import { setClock, streaming } from "./boot.js";
import { h, icon } from "./dom.js";

/** A player whose page is hidden is sent notices, like one who has left. */
const ping = () => ({ type: "ping", time: true, hidden: document.hidden });
const PING_EVERY = 3500;
const PATIENCE = 5000;
const IDENTITY_CHANGED = 4401;
const NO_SUCH_ROOM = 4404;

export class Connection {
  lost = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;

  /** @param {string} path @param {(message: Json) => void} receive @param {() => void} changed */
  constructor(path, receive, changed) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.url = `${scheme}://${location.host}${path}${streaming ? "?view=stream" : ""}`;
    this.receive = receive;
    this.changed = changed;
    setInterval(() => this.send(ping()), PING_EVERY);
    addEventListener("offline", () => this.send(ping()));
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
    this.#open();
  }

  /** False if the socket is not open. @param {Json} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  /** Start afresh, as someone else. */
  reopen() {
    this.#drop();
    this.#open();
  }

  /** For a page that is about to end its own room, and would be reloaded for that. */
  close() {
    this.#drop();
  }

  banner() {
    return (
      this.lost && h("p.callout.alarm", { key: "lost", role: "alert" }, icon("warning"), t.connectionLost)
    );
  }

  #wake() {
    if (this.#socket) this.send(ping());
    else this.reopen();
  }

  #open() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#expectAnswer(PATIENCE * Math.min(4, 1 + this.#failures));
    // The device may have slept since the last socket, and a pong tells the time.
    if (this.lost) socket.onopen = () => this.send(ping());
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#deadline);
      this.#deadline = this.#failures = 0;
      this.#setLost(false);
      const message = JSON.parse(data);
      if (message.type === "pong") setClock(message.time);
      this.receive(message);
    };
    socket.onclose = ({ code }) => {
      if (code === IDENTITY_CHANGED || code === NO_SUCH_ROOM) location.reload();
      else this.#fail();
    };
  }

  #expectAnswer(within = PATIENCE) {
    this.#deadline ||= setTimeout(() => this.#fail(), within);
  }

  #fail() {
    this.#drop();
    this.#setLost(true);
    // At random, so that a restarted server is not met by everyone at once.
    const pause = Math.min(4000, 400 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#open(), pause);
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {boolean} lost */
  #setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.changed();
  }
}
