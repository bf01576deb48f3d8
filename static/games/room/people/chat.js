// Talk at the table.

/** @import { Json, Message } from "../../lib/types.js" */
/** @import { Context } from "../context.js" */

import { boot, streaming } from "../../lib/boot.js";
import { h, icon } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { t } from "../../text/index.js";
import { isKeptOut, keptOutNote, requirePlayer } from "../../ui/nickname.js";
import { attempt, button, iconButton, named, nameOf, preference } from "../../ui/widgets.js";
import { openTab } from "./side.js";

const PAGE = 100;
const MOST_READ_AGAIN = 5 * PAGE;
const OVERHEARD_FOR = 5000;
const MOST_IN_TRAY = 3;

export class Chat {
  /** @type {Message[]} */
  #messages = [];
  #more = false;
  /** @type {number | null} The last message that the reader has had on screen. */
  #read = null;
  #scrolledTo = 0;
  /** @type {Element | null} The list as it was last drawn, and how far from its end it then stood. */
  #list = null;
  #fromEnd = 0;
  #atEnd = true;
  #prepended = false;
  #draft = "";
  /** The id of a message that came while the chat was out of sight. */
  #overheard = 0;
  /** The tray for talking is open over the table. */
  #talking = false;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  get unread() {
    return this.#audible().filter(({ id, player }) => player !== boot.me?.id && id > (this.#read ?? id))
      .length;
  }

  /** There is a message half written. */
  get typing() {
    return this.#draft.trim() !== "";
  }

  /** What is held is read again, since some of it may have been removed unheard. */
  async load() {
    const [oldest, known] = [
      this.#messages[0]?.id ?? Number.POSITIVE_INFINITY,
      this.#messages.at(-1)?.id ?? 0,
    ];
    /** @type {Message[]} */
    const messages = [];
    let more = true;
    do {
      const page = await this.context.feed.call(
        "GET",
        messages[0] ? `/chat?before=${messages[0].id}` : "/chat",
      );
      messages.unshift(...page.messages);
      more = page.messages.length === PAGE;
    } while (more && messages[0].id > oldest && messages.length < MOST_READ_AGAIN);
    const newest = Math.max(known, messages.at(-1)?.id ?? 0);
    this.#prepended = messages[0]?.id < oldest;
    this.#messages = [...messages, ...this.#messages.filter((each) => each.id > newest)];
    this.#more = more;
    this.#read ??= newest;
    this.context.redraw();
  }

  /** @param {any} message */
  receive(message) {
    if (message.type !== "chat" && message.type !== "chat_removed") return;
    this.#messages = this.#messages.filter((each) => each.id !== message.id);
    if (message.type === "chat") this.#messages.push(message);
    if (message.type === "chat" && !this.#talking && !isInSight()) this.#overhear(message.id);
    // The answer to one's own message can overtake the socket.
    this.#messages.sort((one, other) => one.id - other.id);
  }

  draw() {
    const { redraw } = this.context;
    this.#fromEnd = this.#list ? this.#list.scrollHeight - this.#list.scrollTop : 0;
    this.#atEnd = this.#fromEnd - (this.#list?.clientHeight ?? 0) < 12;
    this.#read = this.#messages.at(-1)?.id ?? this.#read;
    const muted = recall("muted", /** @type {number[]} */ ([]));
    const muteOnly = (/** @type {number[]} */ players) => {
      remember("muted", players);
      redraw();
    };
    const lines = this.#audible().map((message) =>
      h(
        "li",
        { key: message.id },
        said(message),
        message.player !== boot.me?.id &&
          iconButton("mute", t.chat.mute(message.name), () => muteOnly([...muted, message.player])),
      ),
    );
    return h(
      "div.chat",
      null,
      h(
        "div.scroller",
        { tabindex: 0, role: "log", "aria-label": t.room.tabs.chat },
        this.#more && button(t.chat.earlier, () => this.#loadEarlier(), { class: "plain" }),
        lines.length ? h("ul", null, lines) : h("p.empty", null, t.chat.empty),
      ),
      this.#composer(),
      preference(t.chat.hideSpectators, "hideSpectators", false, redraw),
      muted.length > 0 && button(t.chat.unmute(muted.length), () => muteOnly([]), { class: "plain" }),
    );
  }

  /** Where the chat lies below the table: a button beside the headline, and the tray that it opens. */
  talk() {
    const setOpen = (/** @type {boolean} */ open) => {
      this.#talking = open;
      this.context.redraw();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape") setOpen(false);
    };
    if (this.#talking) this.#read = this.#messages.at(-1)?.id ?? this.#read;
    const label = [
      icon(this.#talking ? "close" : "chat"),
      this.unread > 0 && h("span.tag.loud", null, this.unread),
    ];
    const attributes = {
      class: "plain square",
      "aria-label": t.talk,
      "aria-expanded": String(this.#talking),
    };
    return h(
      "div.talk",
      { "data-meanwhile": true, onkeydown },
      button(label, () => setOpen(!this.#talking), attributes),
      this.#talking &&
        h("div.card.talk-tray", null, this.#audible().slice(-MOST_IN_TRAY).map(said), this.#composer()),
    );
  }

  /** The newest message, for a moment, over the masthead. */
  overheard() {
    const message = this.#audible().find((each) => each.id === this.#overheard);
    return message && !streaming && !this.#talking && h("div.overheard", { key: message.id }, said(message));
  }

  /** After each drawing: keep the newest in sight, unless the reader has scrolled up. */
  follow() {
    const list = document.querySelector(".chat .scroller");
    const input = document.querySelector(".chat form input");
    const newest = list ? (this.#messages.at(-1) ?? null) : null;
    const own = newest?.id !== this.#scrolledTo && newest?.player === boot.me?.id;
    if (list && (list !== this.#list || own || this.#atEnd)) list.scrollTop = list.scrollHeight;
    else if (list && this.#prepended) list.scrollTop = list.scrollHeight - this.#fromEnd;
    // The start of the game draws the chat anew, perhaps in the middle of a word.
    if (list !== this.#list && this.typing && input instanceof HTMLElement)
      queueMicrotask(() => input.focus({ preventScroll: true }));
    [this.#list, this.#scrolledTo] = [list, newest?.id ?? 0];
    // Both were true of the last drawing alone.
    [this.#atEnd, this.#prepended] = [false, false];
  }

  #composer() {
    const { room } = this.context.feed;
    // A waiting room says so itself.
    if (isKeptOut(room)) return room.status !== "waiting" && keptOutNote();
    const oninput = (/** @type {any} */ { target }) => {
      this.#draft = target.value;
      // Should the game begin now, its side panel opens on the chat.
      if (this.context.feed.room.status === "waiting") openTab(this.typing ? "chat" : "log");
    };
    const reactions = Object.entries(t.chat.reactions).map(([reaction, label]) =>
      button(label, () => this.#say({ reaction }), { class: "small" }),
    );
    return [
      h("div.reactions", null, reactions),
      h(
        "form.copy",
        { onsubmit: attempt(() => this.#sendDraft()) },
        h("input", {
          "aria-label": t.chat.label,
          placeholder: t.chat.label,
          maxlength: 500,
          autocomplete: "off",
          value: this.#draft,
          oninput,
        }),
        h("button.button", null, t.chat.send),
      ),
    ];
  }

  /** @param {number} id */
  #overhear(id) {
    this.#overheard = id;
    setTimeout(() => {
      if (this.#overheard === id) this.#overheard = 0;
      this.context.redraw();
    }, OVERHEARD_FOR);
  }

  /** With the marks that tell namesakes apart. */
  #audible() {
    const [muted, quiet] = [recall("muted", /** @type {number[]} */ ([])), recall("hideSpectators", false)];
    const speakers = [...this.#messages, ...this.context.feed.room.seats];
    const latest = new Map(
      speakers.flatMap(({ name, player }) => (player ? [[name.toLowerCase(), player]] : [])),
    );
    const isShared = (/** @type {{name: string, player: number | null}} */ { name, player }) =>
      player && latest.get(name.toLowerCase()) !== player;
    const shared = new Set(speakers.filter(isShared).map(({ name }) => name.toLowerCase()));
    return this.#messages
      .filter(
        (each) => each.player === boot.me?.id || !(muted.includes(each.player) || (quiet && each.spectator)),
      )
      .map((each) =>
        shared.has(each.name.toLowerCase())
          ? { ...each, name: nameOf({ ...each, mark: `#${each.player}` }) }
          : each,
      );
  }

  async #loadEarlier() {
    const { messages } = await this.context.feed.call("GET", `/chat?before=${this.#messages[0]?.id ?? 0}`);
    this.#messages.unshift(...messages);
    this.#prepended = true;
    this.#more = messages.length === PAGE;
    this.context.redraw();
  }

  async #sendDraft() {
    const text = this.#draft;
    if (!text.trim()) return;
    await this.#say({ text });
    // Kept until now, so that a refusal loses nothing.
    if (this.#draft.startsWith(text)) this.#draft = this.#draft.slice(text.length);
    if (this.context.feed.room.status === "waiting" && !this.typing) openTab("log");
  }

  /** @param {Json} message */
  async #say(message) {
    await requirePlayer();
    const sent = await this.context.feed.call("POST", "/chat", message);
    this.#talking = false;
    this.receive({ ...sent, type: "chat" });
    this.context.redraw();
  }
}

/** @param {Message} message */
function said(message) {
  const { spectator, reaction, text } = message;
  const words = /** @type {Json} */ (t.chat.reactions)[reaction ?? ""] ?? text;
  return h(
    "p",
    null,
    h("b", null, named(message)),
    spectator && h("small", null, ` (${t.chat.spectator})`),
    " ",
    h("bdi", { class: reaction && "reaction" }, words),
  );
}

function isInSight() {
  const list = document.querySelector(".chat .scroller")?.getBoundingClientRect();
  return list !== undefined && list.top < innerHeight && list.bottom > 0;
}
