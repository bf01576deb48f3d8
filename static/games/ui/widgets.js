// Small parts that many pages use.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */

import { Refusal } from "../lib/api.js";
import { boot } from "../lib/boot.js";
import { find, h, icon, meaning, render } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { isolated } from "../text/format.js";
import { t } from "../text/index.js";
import { tellBesideField } from "./faults.js";
import { foreground } from "./taps.js";

const tray = find("#toasts");
let toastTimer = 0;

/** A modal dialog covers all that is outside it, so toasts go inside. */
function bringToastsForward() {
  const front = foreground();
  if (tray.parentNode === front) return;
  if (front === document.body) front.append(tray);
  else front.prepend(tray);
}

/** @param {string} message @param {"good" | "alarm"} [tone] */
export function toast(message, tone = "good") {
  const close = () => render(tray);
  bringToastsForward();
  tray.style.translate = "";
  const dismiss = iconButton("close", t.close, close);
  render(tray, h("p.callout", { key: Date.now(), class: tone }, h("span", null, message), dismiss));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(close, tone === "good" ? 3000 : 6000 + 40 * message.length);
}

/** @type {WeakSet<EventTarget>} */
const busy = new WeakSet();

/**
 * A handler that runs once at a time for its element, and shows any refusal.
 * @param {(event: any) => unknown} work
 */
export function attempt(work) {
  return async (/** @type {Event} */ event) => {
    const source = event.currentTarget ?? window;
    if (event.type === "submit") event.preventDefault();
    if (busy.has(source)) return;
    busy.add(source);
    try {
      await work(event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const told = source instanceof HTMLFormElement && tellBesideField(source, error);
      if (!told) toast(error.message, "alarm");
    } finally {
      busy.delete(source);
    }
  };
}

/** @param {Child} label @param {(event: Event) => unknown} work @param {Json} [attributes] */
export function button(label, work, attributes) {
  return h("button.button", { type: "button", onclick: attempt(work), ...attributes }, label);
}

/** @param {string} id @param {string} label @param {() => unknown} work @param {Json} [attributes] */
export function iconButton(id, label, work, attributes) {
  return button(icon(id), work, { class: "plain square", "aria-label": label, title: label, ...attributes });
}

/** @param {string} label @param {(file: File) => unknown} take */
export function fileButton(label, take) {
  const onchange = attempt(async ({ target }) => {
    const [file] = target.files;
    // Cleared, so that the same file can be chosen again once it is mended.
    const copy = file && new File([await file.arrayBuffer()], file.name);
    target.value = "";
    if (copy) await take(copy);
  });
  const input = h("input.unseen", { type: "file", accept: ".json,application/json", onchange });
  return h("label.button", null, icon("upload"), label, input);
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} label @param {Child} control @param {string} [hint] */
export function field(label, control, hint) {
  return h("label.field", null, h("span", null, label), control, hint && h("small", null, hint));
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} set @param {string} [hint] */
export function toggle(label, checked, set, hint) {
  const onchange = attempt(({ target }) => set(target.checked));
  const words = h("span", null, label, hint && h("small", null, hint));
  return h("label.toggle", null, h("input", { type: "checkbox", checked, onchange }), words);
}

/**
 * A toggle for something that this browser remembers.
 * @param {string} label @param {string} key @param {boolean} usual @param {() => void} redraw @param {string} [hint]
 */
export function preference(label, key, usual, redraw, hint) {
  const set = (/** @type {boolean} */ on) => {
    remember(key, on);
    redraw();
  };
  return toggle(label, recall(key, usual), set, hint);
}

/** For a form's controls: `set(key)` puts a value into `values`. @param {Json} values @param {() => void} redraw */
export function setter(values, redraw) {
  return (/** @type {string} */ key) => (/** @type {unknown} */ value) => {
    values[key] = value;
    redraw();
  };
}

/**
 * Radio buttons in a row.
 * @template T
 * @param {string} legend
 * @param {[value: T, label: Child, hint?: string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 * @param {string} [kind]
 */
export function choice(legend, options, chosen, choose, kind = "pills") {
  const hint = options.find(([value]) => value === chosen)?.[2];
  const radios = options.map(([value, label]) => {
    const onchange = attempt(() => choose(value));
    const radio = h("input.unseen", { type: "radio", name: legend, checked: value === chosen, onchange });
    return h("label", { key: String(value) }, radio, label);
  });
  const parts = [h("legend", null, legend), h(`div.${kind}`, null, radios), hint && h("small", null, hint)];
  return h("fieldset.choice", { key: legend }, parts);
}

/** A part of a page under its heading. @param {string} id @param {Child} title @param {...Child} content */
export function shelf(id, title, ...content) {
  return h("section.shelf", { key: id, id }, h("h2.flourish", null, title), content);
}

/** Any may hold a player's own words. @param {(string | false | undefined)[]} tags */
export function tagList(tags) {
  return h(
    "p.tags",
    null,
    tags.map((tag) => tag && h("span.tag", null, h("bdi", null, tag))),
  );
}

/** Whether the browser allowed it. @param {string} text */
export async function copyText(text) {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (copied) return true;
  // Plain HTTP has no clipboard API. The old command works there, but in Safari only on a selection.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("input"), { className: "unseen", readOnly: true });
  field.value = text;
  field.style.position = "fixed";
  foreground().prepend(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const done = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return done;
}

/** @param {string} label @param {string} text */
export function copyField(label, text) {
  const select = (/** @type {any} */ { target }) => target.select();
  const copy = async (/** @type {any} */ { currentTarget }) => {
    const copied = await copyText(text);
    currentTarget.previousSibling.select();
    toast(copied ? t.copied : t.copyByHand);
  };
  const input = h("input", { readonly: true, value: text, "aria-label": label, onfocus: select });
  return h("div.copy", null, input, button([icon("copy"), t.copy], copy));
}

/**
 * A modal dialog, gone from the page once it closes.
 * @param {string} title
 * @param {(dialog: {close: () => void, redraw: () => void}) => Child} content
 * @returns {Promise<void>} When it has closed.
 */
export function openDialog(title, content) {
  const element = document.body.appendChild(document.createElement("dialog"));
  const contents = element.appendChild(
    Object.assign(document.createElement("div"), { className: "contents" }),
  );
  element.ariaLabel = title;
  const close = () => element.close();
  const heading = h("header", null, h("h2", null, title), iconButton("close", t.close, close));
  const redraw = () => render(contents, heading, content({ close, redraw }));
  redraw();
  element.showModal();
  if (tray.querySelector(".alarm")) bringToastsForward();
  return new Promise((resolve) => {
    element.onclose = () => {
      if (element.contains(tray)) bringToastsForward();
      resolve(element.remove());
    };
  });
}

/** @param {string} question @param {string} consequence @param {string} yes */
export async function confirmed(question, consequence, yes) {
  let agreed = false;
  await openDialog(question, ({ close }) => {
    const agree = () => {
      agreed = true;
      close();
    };
    const buttons = [
      button(t.neverMind, close, { autofocus: true }),
      button(yes, agree, { class: "primary" }),
    ];
    return [h("p", null, consequence), h("footer", null, buttons)];
  });
  return agreed;
}

/** @typedef {{name: string, mark?: string, program?: boolean, bot?: string | null, seat?: number} | null | undefined} Someone */

/** A seat's or a player's, with the mark that tells it from a namesake. @param {Someone} someone */
export function nameOf(someone) {
  const bots = someone?.bot && boot.bots[someone.bot];
  if (bots) return bots[(someone.seat ?? 0) % bots.length];
  return (someone?.name || t.nameless) + (someone?.mark ? ` (${someone.mark})` : "");
}

/** For a sentence. @param {Someone} someone */
export function nameInText(someone) {
  return isolated(nameOf(someone));
}

/** Someone's name, kept from turning the text round it, and a program's mark. @param {Someone} someone */
export function named(someone) {
  const mark = someone?.program && h("span.program", meaning(t.program), icon("program"));
  return h("bdi", null, mark, nameOf(someone));
}

/** With commas between. @param {Someone[]} people */
export function allNamed(people) {
  return people.map((each, index) => [index > 0 && ", ", named(each)]);
}

/** A seat's number in its colour. @param {number} seat */
export function seatMark(seat) {
  return h("span.seat-mark", { class: `seat-${seat}`, "aria-hidden": "true" }, seat + 1);
}
