// Passing a link on: by the device's share sheet, or else by copying it.

/** @import { Json } from "../lib/types.js" */

import { h, icon } from "../lib/dom.js";
import { t } from "../text/index.js";
import { text } from "../text/links-en.js";
import { button, copyField, copyText, openDialog, toast } from "./widgets.js";

/** @typedef {{url: string, text: string}} Shared */

/** @param {string} label @param {() => Shared} what @param {Json} [attributes] A `square` one is only an icon. */
export function shareButton(label, what, attributes) {
  const square = attributes?.class?.includes("square");
  const named = square && { "aria-label": label, title: label };
  return button([icon("share"), !square && label], () => share(what()), { ...named, ...attributes });
}

/** To copy or to scan. @param {string} label @param {Json} link */
export function linkToPass(label, { url, qr }) {
  return [copyField(label, url), h("img.qr", { src: qr, alt: t.invite.qr, width: 200, height: 200 })];
}

/** @param {Shared} shared */
async function share(shared) {
  const offered = await navigator.share?.(shared).then(
    () => true,
    (error) => error.name === "AbortError",
  );
  if (offered) return;
  if (await copyText(shared.url)) toast(text.copied);
  else openDialog(text.share, () => copyField(text.link, shared.url));
}
