// The rules page's picture of a first move.

import { page } from "../../games/lib/boot.js";
import { find, h, render } from "../../games/lib/dom.js";
import { around, HEXAGON, hexesOf, hexName, mapPicture, moveTo } from "../art/country.js";
import { mapName } from "../art/index.js";
import { drawPawns } from "../art/pawns.js";

const [city] = hexesOf(page.rows).filter((hex) => hex.terrain === "city");
const reach = around(city.column, city.row).map(([column, row]) =>
  h("polygon", { points: HEXAGON, transform: `${moveTo(hexName(column, row))} scale(.9)` }),
);
const pawn = drawPawns([{ seat: 0, at: city.name, role: "amazon", unicorn: false }], null);
render(
  find("#example-map"),
  mapPicture(page.rows, { scenery: true, label: mapName(page) }, h("g.reach", null, reach), pawn),
);
