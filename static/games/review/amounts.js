// A review's figures in words: points of chance, or turns.

/** @import { Unit } from "./types.js" */

import { decimal, percent } from "../text/format.js";
import { t } from "../text/index.js";

/** As it is read: a chance in points. @param {number} value @param {Unit} unit */
export function scaled(value, unit) {
  return unit === "chance" ? value * 100 : value;
}

/** Above 0 if the change is for the better. @param {number} change @param {Unit} unit */
export function gain(change, unit) {
  return unit === "chance" ? change : -change;
}

/** The size of a change: "12 points", "0.4 turns". @param {number} change @param {Unit} unit */
export function amount(change, unit) {
  const size = Math.abs(scaled(change, unit));
  return t.review.units[unit](size >= 10 ? Math.round(size) : Number(size.toPrecision(size < 1 ? 1 : 2)));
}

/** @param {number} change */
export function signOf(change) {
  return change < 0 ? "−" : change > 0 ? "+" : "";
}

/** @param {number} standing @param {Unit} unit */
export function standingText(standing, unit) {
  return unit === "chance" ? percent(standing) : t.review.units.turns(Math.round(standing));
}

/** Finer than a standing, since choices lie close together. @param {number} worth @param {Unit} unit */
export function worthText(worth, unit) {
  return unit === "chance" ? `${decimal(worth * 100)}%` : t.review.units.turns(Number(worth.toFixed(1)));
}
