// Choosing how to be told: this browser, Telegram, the list of devices and quiet hours.

/** @import { Json } from "../lib/types.js" */

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { sleep } from "../lib/waits.js";
import { dated } from "../text/format.js";
import { t } from "../text/index.js";
import { text as words } from "../text/notices-en.js";
import { attempt, button, confirmed, copyField, field, openDialog, toast, toggle } from "../ui/widgets.js";
import { keepPushInStep, obstacleToPush, subscribed, turnOffPush, turnOnPush } from "./push.js";

const LOOK_EVERY = 1500;
/** A link to the bot may last only ten minutes. */
const LINK_RENEWED = 4 * 60_000;
/** Safari keeps the manifest that it read with the page, whose code lasts an hour. */
const MANIFEST_STALE = 40 * 60_000;
const OPENED = Date.now();
const NIGHT = { start: "23:00", end: "08:00" };

export class NoticeSettings {
  /** As the server last told it. @type {Json | null} */
  known = null;
  /** Made beforehand, since only a tap on a real link opens the app. @type {Json | null} */
  #telegram = null;
  /** For an installed app that did not get its player. @type {string | null} */
  #code = null;
  #open = true;
  #timer = setInterval(() => this.#telegram && this.#wake(), LINK_RENEWED);

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    document.addEventListener("visibilitychange", this.#wake);
    this.#wake();
  }

  close() {
    this.#open = false;
    clearInterval(this.#timer);
    document.removeEventListener("visibilitychange", this.#wake);
  }

  /** The two ways, each with its button or with why it cannot work. */
  ways() {
    if (!this.known) return h("p.empty", null, words.loading);
    return [
      h("h3", null, words.thisBrowser),
      this.#push(this.known),
      h("h3", null, "Telegram"),
      this.#chat(this.known),
    ];
  }

  devices() {
    const rows = this.known?.devices.map((/** @type {Json} */ device) => this.#device(device));
    return rows?.length > 0 && [h("h3", null, words.devices), h("ul.seats", null, rows)];
  }

  quietHours() {
    if (!this.known?.devices.length && !this.known?.quiet_hours) return null;
    const hours = this.known.quiet_hours;
    const save = async (/** @type {Json | undefined} */ times) => {
      // A browser that cannot name its zone still knows its offset.
      const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
      const offset = -new Date().getTimezoneOffset();
      await this.#change(times ? "PUT" : "DELETE", "/me/quiet-hours", times && { ...times, zone, offset });
      toast(t.saved);
    };
    const time = (/** @type {"start" | "end"} */ name) => {
      const mounted = (/** @type {HTMLInputElement} */ input) => Object.assign(input, { value: hours[name] });
      return field(words[name], h("input", { type: "time", name, required: true, mounted }));
    };
    const onsubmit = attempt(({ target }) => save(Object.fromEntries(new FormData(target))));
    return [
      toggle(words.quiet, Boolean(hours), (on) => save(on ? NIGHT : undefined), words.quietHint),
      hours &&
        h(
          "form",
          { key: "quiet", onsubmit },
          h("div.row", null, time("start"), time("end")),
          h("small", null, words.zone(hours.zone)),
          h("button.button", null, t.save),
        ),
    ];
  }

  #wake = () => {
    if (!document.hidden) this.#read().catch(() => null);
  };

  async #read() {
    await keepPushInStep();
    const known = await api("GET", "/me/notices");
    const old = this.#telegram?.links ? Date.now() - this.#telegram.made > LINK_RENEWED : true;
    if (!known.telegram || chatOf(known)) this.#telegram = null;
    else if (old) this.#telegram = await telegramLinks();
    this.known = known;
    this.redraw();
  }

  /** @param {string} method @param {string} path @param {Json} [body] */
  async #change(method, path, body) {
    try {
      await api(method, path, body);
    } finally {
      await this.#read();
    }
  }

  /** Look again and again until it has happened. @param {(known: Json) => unknown} happened @param {number} looks */
  async #awaitNews(happened, looks) {
    for (let left = looks; left && this.#open && !(this.known && happened(this.known)); left--) {
      await sleep(LOOK_EVERY);
      await this.#read().catch(() => null);
    }
  }

  /** @param {Json} known */
  #push(known) {
    const obstacle = obstacleToPush();
    if (obstacle === "needsHomeScreen") return this.#homeScreen();
    if (obstacle) return h("p", null, words[obstacle]);
    if (known.devices.some(isThisBrowser)) return h("p", { role: "status" }, words.pushIsOn);
    const turnOn = () => turnOnPush(known.push_key).finally(() => this.#read());
    return button(words.turnOn, turnOn, { key: "push", class: "primary" });
  }

  #homeScreen() {
    const makeCode = async () => {
      this.#code = (await api("POST", "/me/device-link")).code;
      this.redraw();
    };
    const why = h("p", null, words.needsHomeScreen);
    if (Date.now() - OPENED > MANIFEST_STALE) {
      const afresh = () =>
        location.pathname === "/account" ? location.reload() : location.assign("/account#notices");
      return [why, button(words.showHow, afresh)];
    }
    return [
      why,
      h(
        "ol",
        null,
        words.homeScreenSteps.map((step) => h("li", null, step)),
      ),
      h("small", null, words.stillYou),
      this.#code
        ? copyField(t.account.deviceCode, this.#code)
        : button(words.showCode, makeCode, { class: "small" }),
    ];
  }

  /** @param {Json} known */
  #chat(known) {
    if (!known.telegram) return h("p", null, words.noBot);
    const chat = chatOf(known);
    if (chat) return [h("p", { role: "status" }, words.telegramIsOn), this.#signingIn(chat)];
    if (!this.#telegram?.links) return h("p", null, this.#telegram?.trouble);
    const [signing, plain] = this.#telegram.links.map((/** @type {string} */ href) => ({
      href,
      target: "_blank",
      rel: "noreferrer",
      onclick: () => this.#awaitNews(chatOf, 80),
    }));
    return [
      h("p", null, words.signsInHint),
      h("a.button.primary", { key: "signing", ...signing }, words.linkTelegram),
      h("a.button", { key: "plain", ...plain }, words.linkPlainly),
      h("small", null, words.pressStart),
    ];
  }

  /** @param {Json} chat */
  #signingIn(chat) {
    if (!chat.can_sign_in) return h("small", null, words.groupSignsNobodyIn);
    const set = (/** @type {boolean} */ on) => this.#change("PATCH", "/me/telegram", { signs_in: on });
    return toggle(words.signsIn, Boolean(chat.signs_in), set, words.signsInHint);
  }

  /** @param {Json} device */
  #device(device) {
    const name = [device.way === "telegram" && "Telegram", device.label].filter(Boolean).join(", ");
    const remove = async () => {
      if (!(await confirmed(words.removeQuestion, words.removeConsequence, words.remove))) return;
      if (isThisBrowser(device)) await turnOffPush();
      await this.#change("DELETE", `/me/devices/${device.id}`);
    };
    const state = device.failures ? words.failing : words.added(dated(device.created));
    return h(
      "li",
      { key: device.id },
      h(
        "div",
        null,
        h("bdi", null, name || words.someBrowser),
        h("small", null, isThisBrowser(device) && `${words.thisBrowser} · `, state),
      ),
      h(
        "span.row",
        null,
        button(words.test, () => this.#test(device), { class: "small" }),
        button(words.remove, remove, { class: "small" }),
      ),
    );
  }

  /** @param {Json} before */
  async #test(before) {
    const present = () => this.known?.devices.find((/** @type {Json} */ { id }) => id === before.id);
    const taken = () => present() && present().sent_at !== before.sent_at;
    await api("POST", `/me/devices/${before.id}/test`);
    toast(words.sending);
    await this.#awaitNews(() => taken() || present()?.failures !== before.failures, 10);
    if (taken()) toast(words.sent);
    else toast(present() ? words.notSent : words.gone, "alarm");
  }
}

/** The ways to be told, over any page. @returns {Promise<Json | null>} What they came to. */
export async function chooseNotices() {
  /** @type {NoticeSettings | undefined} */
  let settings;
  await openDialog(words.title, ({ redraw }) => {
    settings ??= new NoticeSettings(redraw);
    const more = h("p", null, h("a", { href: "/account#notices" }, words.more));
    return h("div.ways", null, h("p", null, words.hint), settings.ways(), more);
  });
  settings?.close();
  return settings?.known ?? null;
}

/** @param {Json} known */
function chatOf(known) {
  return known.devices.find((/** @type {Json} */ device) => device.way === "telegram");
}

/** @param {Json} device */
function isThisBrowser(device) {
  return device.id === subscribed()?.device;
}

/** The first is for a chat whose links are to sign in. */
function telegramLinks() {
  const link = async (/** @type {boolean} */ signs_in) =>
    (await api("POST", "/me/telegram", { signs_in })).link;
  return Promise.all([link(true), link(false)]).then(
    (links) => ({ links, made: Date.now() }),
    ({ message }) => ({ trouble: message }),
  );
}
