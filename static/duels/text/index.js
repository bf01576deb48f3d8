export { text as t } from "./en.js";
export { story } from "./story-en.js";
