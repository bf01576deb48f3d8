// What an editor's page says of its drafts.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */
/** @import { SheetDraft } from "./draft.js" */

import { boot } from "../lib/boot.js";
import { h, icon } from "../lib/dom.js";
import { text as words } from "../text/drafts-en.js";
import { isolated, language } from "../text/format.js";
import { requirePlayer } from "../ui/nickname.js";
import { button, confirmed, iconButton } from "../ui/widgets.js";
import { sheetIn } from "./draft.js";

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {SheetDraft} draft @param {boolean} saved Whether it is a change to something saved. */
export function draftStatus(draft, saved) {
  const { atRisk, trouble } = draft.keeping;
  if (atRisk) return h("small.draft-status.at-risk", { role: "alert" }, words.atRisk);
  if (!draft.unsaved) return h("small.draft-status", null, saved ? words.allSaved : words.notSaved);
  if (boot.me) return h("small.draft-status", null, trouble ? `${words.onlyHere} ${trouble}` : words.unsaved);
  return [
    h("small.draft-status", null, words.onlyHere),
    button(words.keepOnServer, requirePlayer, { class: "small", key: "keep" }),
  ];
}

/** @param {SheetDraft} draft @param {(sheet: Json) => Child} preview @param {() => void} resumed */
export function draftCards(draft, preview, resumed) {
  return draft.others.map((work) => {
    const sheet = sheetIn(work);
    const resume = () => {
      draft.resume(work);
      resumed();
    };
    const discard = async () => {
      const question = words.discardQuestion(isolated(sheet.name));
      if (await confirmed(question, words.discardConsequence, words.discard)) draft.discard(work);
    };
    return h(
      "li.card",
      { key: work.key, "data-draft": true },
      preview(sheet),
      h("h3", null, h("bdi", null, sheet.name)),
      h("small", null, WHEN.format(work.time)),
      h(
        "p.row",
        null,
        button(words.resume, resume, { class: "small primary" }),
        button(words.discard, discard, { class: "small" }),
      ),
    );
  });
}

/** @param {Child[]} messages */
export function problemList(messages) {
  const items = messages.map((message) => h("li.bad", null, icon("warning"), h("span", null, message)));
  return items.length > 0 && h("ul.problems", null, items);
}

/** What the server's check has found. @param {Child[]} problems @param {string | false} valid What to say of none, once that is known. */
export function verdict(problems, valid) {
  const calm = valid ? h("li.good", null, icon("check"), valid) : h("li", null, words.checking);
  const items = problems.map((problem) => h("li.bad", null, problem));
  return h("ul.problems", { id: "verdict", "aria-live": "polite" }, items.length ? items : calm);
}

/** @param {SheetDraft} draft */
export function undoButtons(draft) {
  const one = (/** @type {"undo" | "redo"} */ key, /** @type {1 | -1} */ way) =>
    iconButton(key, words[key], () => draft.travel(way), {
      key,
      "aria-disabled": String(!draft.canTravel(way)),
    });
  return [one("undo", -1), one("redo", 1)];
}
