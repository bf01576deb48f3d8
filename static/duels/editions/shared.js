// The page that an edition's link opens.

import { page } from "../../games/lib/boot.js";
import { find, h, icon, render } from "../../games/lib/dom.js";
import { text as drafts } from "../../games/text/drafts-en.js";
import { button } from "../../games/ui/widgets.js";
import { text as words } from "../text/editions-en.js";
import { play, saveFile } from "./deeds.js";

render(
  find("#edition-deeds"),
  button(words.play, () => play(page.id), { class: "primary" }),
  h("a.button", { href: `/editions?open=${page.id}` }, words.openInEditor),
  button([icon("download"), drafts.download], () => saveFile(page)),
  h("a.button", { href: `/editions/${page.id}/sheet` }, drafts.print),
);
