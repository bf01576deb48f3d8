// The sheet of dice and cards to cut out.

import { find } from "../../games/lib/dom.js";

find("#print").onclick = () => print();
