import { language } from "../boot.js";

const plurals = new Intl.PluralRules(language);

/** "1 point", "5 очков". @param {number} count @param {...string} forms One and other; or one, few and many. */
export function counted(count, ...forms) {
  const form = { one: 0, few: 1 }[/** @type {string} */ (plurals.select(count))] ?? forms.length - 1;
  return `${count}\u00a0${forms[form]}`;
}

/** Never 0% or 100% unless it is so. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** @param {number} value */
export function decimal(value) {
  return value.toLocaleString(language, { maximumFractionDigits: 1 });
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);
}

/** @param {string} time */
export function dated(time) {
  return new Date(time).toLocaleDateString(language, { dateStyle: "medium" });
}

/** A name inside a sentence, kept from turning the text round it. @param {string} name */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}
