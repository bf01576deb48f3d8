// The map on the printable sheet, with every hex named.

import { page } from "../../games/boot.js";
import { find, h, render } from "../../games/dom.js";
import { mapName } from "../art.js";
import { hexesOf, mapPicture } from "../country.js";

const names = hexesOf(page.rows).map(({ name, x, y }) => h("text.hex-name", { x, y: y + 40 }, name));
render(find("#sheet-map"), mapPicture(page.rows, { scenery: true, label: mapName(page) }, names));
find("#print").onclick = () => print();
