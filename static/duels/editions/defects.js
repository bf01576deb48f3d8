// The server's defects, each beside its field.

/** @import { Json } from "../../games/lib/types.js" */
/** @import { Path } from "./draft.js" */

import { problemList } from "../../games/drafts/views.js";

export class Defects {
  /** @type {{path: Path, reason: string}[]} */
  all;

  /** A card's follow it, if the deck has changed since. @param {Json[]} problems @param {Json | null} checked @param {Json} sheet */
  constructor(problems, checked, sheet) {
    this.all = problems.flatMap(({ path, reason }) => {
      const [part, at, ...rest] = path;
      if (part !== "deck" || at === undefined) return [{ path, reason }];
      const now = sheet.deck.findIndex((/** @type {Json} */ { id }) => id === checked?.deck[at].id);
      return now < 0 ? [] : [{ path: [part, now, ...rest], reason }];
    });
  }

  /** Of that field, and of any inside it. @param {Path} path */
  within(path) {
    return this.all.filter((defect) => path.every((key, depth) => defect.path[depth] === key));
  }

  /** @param {Path} path */
  beside(path) {
    return problemList(this.within(path).map(({ reason }) => sentence(reason)));
  }

  /** Of a part as a whole, and not of its fields. @param {Path} path */
  ofWhole(path) {
    const own = this.within(path).filter((defect) => defect.path.length === path.length);
    return problemList(own.map(({ reason }) => sentence(reason)));
  }

  /** A field's attributes. @param {Path} path */
  marks(path) {
    return { "data-path": path.join("."), "aria-invalid": this.within(path).length > 0 && "true" };
  }
}

/** @param {string} reason */
function sentence(reason) {
  return reason.charAt(0).toUpperCase() + reason.slice(1);
}
