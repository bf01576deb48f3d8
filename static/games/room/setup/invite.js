/** @import { Invite } from "../../lib/types.js" */

import { h } from "../../lib/dom.js";
import { language } from "../../text/format.js";
import { t } from "../../text/index.js";
import { linkToPass } from "../../ui/share.js";
import { copyField } from "../../ui/widgets.js";
import { shareInvite } from "../sharing.js";

const HOME_NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)|\.local$/;

/** An address that is copied from the browser's bar is an invite too, and unfolds in this language. */
export function nameLanguageInAddress() {
  const url = new URL(location.href);
  if (language === "en") url.searchParams.delete("lang");
  else url.searchParams.set("lang", language);
  history.replaceState(null, "", url);
}

/**
 * The link with its QR code or, if friends could not reach it, how to get one.
 * @param {Invite | null} invite
 * @param {{share?: import("../../lib/dom.js").Child, hint?: string, query?: string}} [own] For a page that is no room.
 */
export function invitation(invite, { share = shareInvite(), hint = t.invite.hint, query = "" } = {}) {
  if (!invite) {
    return h(
      "div.invite",
      null,
      h("p", null, h("b", null, t.invite.local)),
      h("p", null, t.invite.share),
      h("pre", null, "make run ARGS=--share\nkorchma serve --share"),
      h("p", null, t.invite.tunnel),
      copyField(t.invite.localLink, location.origin + location.pathname + query),
    );
  }
  return h(
    "div.invite",
    null,
    share,
    linkToPass(t.invite.link, invite),
    h("p", null, hint),
    HOME_NETWORK.test(new URL(invite.url).hostname) && h("small", null, t.invite.homeOnly),
  );
}
