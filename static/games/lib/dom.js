// Pages describe what they show, and `render` changes only what differs, so focus and
// half-typed text survive. Strings only ever become text nodes: nothing here parses HTML.
// It compares with what it last drew, and not with the page, whose text a translator may rewrite.

/**
 * @typedef {{tag: string, attributes: Record<string, any>, children: (Sketch | string)[]}} Sketch
 * @typedef {Sketch | string | number | boolean | null | undefined | Children} Child
 * @typedef {readonly Child[]} Children
 */

import { sleep } from "./waits.js";

const SVG = "http://www.w3.org/2000/svg";
/** In milliseconds. */
const FRAME = 16;
const PROPERTIES = new Set(["value", "checked"]);
const NOT_ATTRIBUTES = new Set(["key", "mounted"]);
/** @type {WeakMap<Node, Sketch | string>} */
const drawn = new WeakMap();
/** @type {WeakMap<Element, ChildNode[]>} Each element's children, as they were left. */
const placed = new WeakMap();

/**
 * `tag` may carry classes, as in "div.card.wide". Among the attributes, `key` keeps an element's
 * identity, `on…` listens, `vars` sets CSS variables, `style` other properties, and `mounted` is
 * called with a new element.
 * @param {string} tag
 * @param {Record<string, any> | null} [attributes]
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(tag, attributes, ...children) {
  const parts = tag.split(".");
  const all = parts.slice(1).concat(attributes?.class).filter(Boolean).join(" ");
  return { tag: parts[0], attributes: { ...attributes, class: all || null }, children: flat(children) };
}

/** @param {Element} parent @param {...Child} children */
export function render(parent, ...children) {
  patchChildren(parent, flat(children));
}

/** A function that draws at the next frame, once, however often it is called. @param {() => void} draw */
export function onceAFrame(draw) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}

/**
 * The same for a drawing that would hold a slow phone up. Each part is drawn in a task of its own,
 * and laid out in the next. Each measure reads it in a task too, and then it is painted.
 * @param {((outdated: boolean) => void)[]} parts Each is told whether a newer drawing is wanted already.
 * @param {(() => void)[]} measures
 */
export function inParts(parts, measures) {
  let [asked, drawing] = [false, false];
  return async () => {
    asked = true;
    if (drawing) return;
    drawing = true;
    try {
      for (let frameDue = document.hidden; asked; frameDue = true) {
        for (const [index, part] of parts.entries()) {
          if (frameDue) await new Promise(requestAnimationFrame);
          // All are queued now, or the frame would come between them and do the layout too.
          const [began, toDraw, turns] = [performance.now(), sleep(0), measures.map(() => sleep(0))];
          await toDraw;
          if (index === 0) asked = false;
          part(asked);
          for (const [place, measure] of measures.entries()) await turns[place].then(measure);
          frameDue = performance.now() - began > FRAME;
        }
      }
    } finally {
      drawing = false;
    }
  };
}

/** @param {string} selector @returns {HTMLElement} */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** The address of a file under `static/`, in the release that this script is of. @param {string} path */
export function asset(path) {
  return new URL(`../../${path}`, import.meta.url).pathname;
}

const ICONS = asset("games/art/icons.svg");

/** One picture out of a sprite. @param {string} sprite @param {string} id @param {string} [kind] */
export function picture(sprite, id, kind = "art") {
  return h(`svg.${kind}`, { "aria-hidden": "true" }, h("use", { href: `${sprite}#${id}` }));
}

/** @param {string} id */
export function icon(id) {
  return picture(ICONS, id, "icon");
}

/** The attributes that say in words what a picture stands for. @param {string} words */
export function meaning(words) {
  return { role: "img", "aria-label": words, title: words };
}

/** Strings side by side become one, as a translator reads them. @param {Children} children @param {(Sketch | string)[]} into */
function flat(children, into = []) {
  for (const child of children) {
    if (Array.isArray(child)) flat(child, into);
    else if (typeof child === "number" || (child && typeof child === "string")) {
      into.push(typeof into.at(-1) === "string" ? `${into.pop()}${child}` : String(child));
    } else if (child && child !== true) into.push(/** @type {Sketch} */ (child));
  }
  return into;
}

/** Elements with the same identity are matched in order. @param {Sketch | string | undefined} sketch */
function identity(sketch) {
  if (typeof sketch !== "object") return "#text";
  return `${sketch.tag} ${sketch.attributes.key ?? sketch.attributes.class?.split(" ")[0]}`;
}

/** @param {Sketch | string | undefined} one @param {Sketch} other */
function isAlike(one, other) {
  if (one === other) return true;
  if (typeof one !== "object" || one.tag !== other.tag) return false;
  const [was, is] = [one.attributes, other.attributes];
  return (was.key === is.key && was.class === is.class) || identity(one) === identity(other);
}

/** @param {Element} parent @param {(Sketch | string)[]} sketches */
function patchChildren(parent, sketches) {
  if (sketches.length === 0 && !parent.firstChild) return;
  const last = placed.get(parent) ?? [];
  const stands = (/** @type {Sketch | string} */ sketch, /** @type {number} */ index) =>
    typeof sketch === "string"
      ? drawn.get(last[index]) === sketch
      : isAlike(drawn.get(last[index]), sketch) && parent.contains(last[index]);
  const same = last.length > 0 && last.length === sketches.length && sketches.every(stands);
  if (!same) adoptTranslations(parent, last);
  const nodes = same ? last : arrange(parent, sketches);
  placed.set(parent, nodes);
  sketches.forEach((sketch, index) => {
    if (typeof sketch !== "string") patch(/** @type {HTMLElement} */ (nodes[index]), sketch);
    else nodes[index] = patchText(nodes[index], sketch);
  });
}

/** What a translator has put in the very place of a text stands for it. @param {Element} parent @param {ChildNode[]} last */
function adoptTranslations(parent, last) {
  if (parent.childNodes.length !== last.length) return;
  parent.childNodes.forEach((node, index) => {
    const text = drawn.get(last[index]);
    if (typeof text === "string" && !drawn.has(node)) drawn.set(node, text);
  });
}

/** Leaves one child for each sketch, in order. @param {Element} parent @param {(Sketch | string)[]} sketches */
function arrange(parent, sketches) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = node instanceof Text || drawn.has(node) ? identity(drawn.get(node)) : "";
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const kept = sketches.map((sketch) => spare.get(identity(sketch))?.shift());
  // Removing first means that what stays is seldom moved, and moving loses focus.
  for (const node of [...spare.values()].flat()) node.remove();
  let place = parent.firstChild;
  return sketches.map((sketch, index) => {
    const node = kept[index] ?? create(parent, sketch);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
    return node;
  });
}

/** Returns the node that holds the text. @param {ChildNode} node @param {string} text */
function patchText(node, text) {
  if (drawn.get(node) === text) return node;
  const holder = node instanceof Text ? node : new Text();
  if (holder.data !== text) holder.data = text;
  if (holder !== node) node.replaceWith(holder);
  drawn.set(holder, text);
  return holder;
}

/** @param {Element} parent @param {Sketch | string} sketch */
function create(parent, sketch) {
  if (typeof sketch === "string") return document.createTextNode(sketch);
  const drawing = sketch.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, sketch.tag) : document.createElement(sketch.tag);
}

/** @param {HTMLElement & Record<string, any>} element @param {Sketch} sketch */
function patch(element, sketch) {
  const last = /** @type {Sketch | undefined} */ (drawn.get(element));
  if (last === sketch) return;
  drawn.set(element, sketch);
  const [before, now] = [last?.attributes ?? {}, sketch.attributes];
  for (const name in { ...before, ...now }) {
    const value = now[name];
    if (value === before[name] || NOT_ATTRIBUTES.has(name) || PROPERTIES.has(name)) continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "style") Object.assign(element.style, value);
    else if (name === "vars") {
      for (const [key, each] of Object.entries(value ?? {})) element.style.setProperty(`--${key}`, each);
    } else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  patchChildren(element, sketch.children);
  // Last, since a select needs its options and a range its bounds.
  for (const name of PROPERTIES) {
    if (name in now && String(element[name]) !== String(now[name])) element[name] = now[name];
  }
  if (!last) now.mounted?.(element);
}
