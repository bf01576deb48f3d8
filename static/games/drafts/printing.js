// The sheet to print of what is in an editor, saved or not.

/** @import { Json } from "../lib/types.js" */

import { api, csrfToken, Refusal } from "../lib/api.js";
import { text as words } from "../text/drafts-en.js";

/**
 * @param {string} kind As in `/maps`.
 * @param {string} checkPath Answers a sheet with its `problems`.
 * @param {Json} sheet
 */
export async function printUnsaved(kind, checkPath, sheet) {
  const { problems } = await api("POST", checkPath, sheet);
  if (problems.length) throw new Refusal({ code: "invalid", message: words.mendBeforePrinting });
  const form = Object.assign(document.createElement("form"), {
    method: "post",
    action: `/${kind}/sheet`,
    enctype: "multipart/form-data",
    hidden: true,
  });
  const fields = { csrfmiddlewaretoken: csrfToken(), file: JSON.stringify(sheet) };
  for (const [name, value] of Object.entries(fields))
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.append(form);
  form.submit();
}
