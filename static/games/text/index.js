import { language } from "../boot.js";

/** @type {typeof import("./en.js").text} */
export const t = (await import(`./${language}.js`)).text;
