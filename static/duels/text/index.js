import { language } from "../../games/boot.js";

/** @type {[typeof import("./en.js"), typeof import("./story-en.js")]} */
export const [{ text: t }, { story }] = await Promise.all([
  import(`./${language}.js`),
  import(`./story-${language}.js`),
]);
