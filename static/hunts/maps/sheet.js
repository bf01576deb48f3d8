// The map on the printable sheet, with every hex named.

import { page } from "../../games/lib/boot.js";
import { find, h, render } from "../../games/lib/dom.js";
import { hexesOf, mapPicture } from "../art/country.js";
import { mapName } from "../art/index.js";

const names = hexesOf(page.rows).map(({ name, x, y }) => h("text.hex-name", { x, y: y + 40 }, name));
render(find("#sheet-map"), mapPicture(page.rows, { scenery: true, label: mapName(page) }, names));
find("#print").onclick = () => print();
