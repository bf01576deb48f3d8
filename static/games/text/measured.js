import { language } from "../boot.js";
import { counted } from "./format.js";

/** Like `counted`, for a number that may have a fraction: "0.4 turns", «0,4 хода». @param {number} size @param {...string} forms */
export function measured(size, ...forms) {
  if (Number.isInteger(size)) return counted(size, ...forms);
  return `${size.toLocaleString(language, { maximumSignificantDigits: 6 })}\u00a0${forms[1]}`;
}
