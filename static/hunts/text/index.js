import { text } from "./en.js";
import { text as maps } from "./maps-en.js";

export { story } from "./story-en.js";
export const t = { ...text, maps };
