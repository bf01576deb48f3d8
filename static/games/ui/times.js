// Deadlines, and lengths of time, in words.

import { secondsUntil } from "../lib/boot.js";
import { h, icon } from "../lib/dom.js";
import { countdown, language } from "../text/format.js";
import { t } from "../text/index.js";

/** "15 minutes", "3 days". @param {number} hours */
export function span(hours) {
  /** @type {[string, number][]} */
  const units = [
    ["day", hours / 24],
    ["hour", hours],
    ["minute", hours * 60],
    ["second", hours * 3600],
  ];
  const [unit, amount] = units.find(([, each]) => each >= 1) ?? units[3];
  return amount.toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits: 1,
  });
}

/** In its last hour it counts down, so draw it every second. @param {string} deadline */
export function deadlineLine(deadline) {
  const seconds = secondsUntil(deadline);
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  const when = new Date(deadline).toLocaleString(language, style);
  return h(
    "span.deadline",
    { role: "timer", class: seconds < 60 && "urgent" },
    icon("clock"),
    seconds < 3600 ? t.match.timeLeft(countdown(seconds)) : t.match.comeBy(when),
  );
}
