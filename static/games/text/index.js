// The page's import map puts its reader's language in the place of each English file.

import { text as check } from "./check-en.js";
import { text as device } from "./device-en.js";
import { text } from "./en.js";
import { text as review } from "./review-en.js";
import { text as stage } from "./stage-en.js";

export const t = { ...text, ...device, ...stage, check, review };
