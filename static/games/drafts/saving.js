// Saving over something, and the question that is asked if that would overwrite other work.

/** @import { Child } from "../lib/dom.js" */
/** @import { Json } from "../lib/types.js" */
/** @import { SheetDraft } from "./draft.js" */
/** @import { Library } from "./library.js" */

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { text as words } from "../text/drafts-en.js";
import { button, openDialog } from "../ui/widgets.js";

/** @typedef {(sheet: Json, other: Json) => Child} Preview Shows how it differs from the other. */

/**
 * @param {SheetDraft} draft @param {Library} library @param {Preview} preview
 * @param {number} [revision] The one to save over.
 * @returns {Promise<boolean>} False if the question was left unanswered.
 */
export async function saveOver(draft, library, preview, revision = draft.revision) {
  const id = String(draft.id);
  try {
    await draft.save((sheet) => library.change(id, { ...sheet, revision }));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "stale")) throw error;
  }
  const newer = await library.read(id);
  if (draft.id !== id) return false;
  if (draft.catchUp(newer)) return saveOver(draft, library, preview);
  const both = versions(preview, [words.here, draft.sheet], [words.saved, newer]);
  const answers = { newer: words.openSaved, replace: words.replace, both: words.keepBoth };
  const answer = await ask(words.conflict, [h("p", null, words.conflictHint), both], answers);
  if (answer === "replace") return saveOver(draft, library, preview, newer.revision);
  if (answer === "newer") draft.open(newer);
  if (answer === "both") {
    if (draft.sheet.name === newer.name) draft.amend({ name: words.copyName(newer.name) });
    await saveNew(draft, library, preview);
  }
  return answer !== null;
}

/** @param {SheetDraft} draft @param {Library} library @param {Preview} preview */
export async function saveNew(draft, library, preview) {
  const changedSince = await draft.saveNew((sheet, attempt) => library.add(sheet, attempt));
  if (changedSince) await saveOver(draft, library, preview);
}

/** @param {Preview} preview @param {...[caption: string, sheet: Json]} sides */
export function versions(preview, ...sides) {
  const figures = sides.map(([caption, sheet], side) =>
    h(
      "figure",
      null,
      preview(sheet, sides[1 - side][1]),
      h("figcaption", null, h("b", null, caption), h("bdi", null, sheet.name)),
    ),
  );
  return h("div.versions", null, figures);
}

/**
 * The last answer is the one that stands out.
 * @param {string} question @param {Child} body @param {Record<string, string>} answers
 * @returns {Promise<string | null>} An answer's key, or null if it was closed.
 */
export async function ask(question, body, answers) {
  /** @type {string | null} */
  let chosen = null;
  await openDialog(question, ({ close }) => {
    const buttons = Object.entries(answers).map(([key, label], index, all) => {
      const choose = () => {
        chosen = key;
        close();
      };
      return button(label, choose, { class: index === all.length - 1 && "primary" });
    });
    return [body, h("footer.answers", null, buttons)];
  });
  return chosen;
}
