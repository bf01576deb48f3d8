// The server puts its reader's language in the place of each English file as it joins the scripts.

import { text as device } from "./device-en.js";
import { text } from "./en.js";
import { text as review } from "./review-en.js";
import { text as stage } from "./stage-en.js";

export const t = { ...text, ...device, ...stage, review };
