export const language = document.documentElement.lang;

const plurals = new Intl.PluralRules(language);

/** "1 point", "5 очков". @param {number} count @param {...string} forms One and other; or one, few and many. */
export function counted(count, ...forms) {
  const form = { one: 0, few: 1 }[/** @type {string} */ (plurals.select(count))] ?? forms.length - 1;
  return `${count}\u00a0${forms[form]}`;
}

/** Like `counted`, for a number that may have a fraction: "0.4 turns", «0,4 хода». @param {number} size @param {...string} forms */
export function measured(size, ...forms) {
  if (Number.isInteger(size)) return counted(size, ...forms);
  return `${size.toLocaleString(language, { maximumSignificantDigits: 6 })}\u00a0${forms[1]}`;
}

/** "+2", or "−3" with a true minus sign. @param {number} change */
export function signed(change) {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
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

/** "2:05". @param {number} seconds */
export function countdown(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A name inside a sentence, kept from turning the text round it. @param {string} name */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}
