// Pages describe what they show, and `render` changes only what differs, so focus and
// half-typed text survive. Strings only ever become text nodes: nothing here parses HTML.

/**
 * @typedef {{tag: string, attributes: Record<string, any>, children: (Sketch | string)[]}} Sketch
 * @typedef {Sketch | string | number | boolean | null | undefined | Children} Child
 * @typedef {readonly Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const NOT_ATTRIBUTES = new Set(["key", "mounted"]);
/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * `tag` may carry classes, as in "div.card.wide". Among the attributes, `key` keeps an element's
 * identity, `on…` listens, `vars` sets CSS variables and `mounted` is called with a new element.
 * @param {string} tag
 * @param {Record<string, any> | null} [attributes]
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, ...[attributes?.class ?? []].flat()].filter(Boolean).join(" ");
  return { tag: name, attributes: { ...attributes, class: all || null }, children: flat(children) };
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

/** @param {string} selector @returns {HTMLElement} */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** The address of a file under `static/`, in the release that this script is of. @param {string} path */
export function asset(path) {
  return new URL(`../${path}`, import.meta.url).pathname;
}

/** One picture out of a sprite. @param {string} sprite @param {string} id @param {string} [kind] */
export function picture(sprite, id, kind = "art") {
  return h(`svg.${kind}`, { "aria-hidden": "true" }, h("use", { href: `${sprite}#${id}` }));
}

/** @param {string} id */
export function icon(id) {
  return picture(asset("games/art/icons.svg"), id, "icon");
}

/** @param {Children} children @param {(Sketch | string)[]} into */
function flat(children, into = []) {
  for (const child of children) {
    if (Array.isArray(child)) flat(child, into);
    else if (typeof child === "number") into.push(String(child));
    else if (child && child !== true) into.push(/** @type {Sketch | string} */ (child));
  }
  return into;
}

/** Elements with the same identity are matched in order. @param {Sketch | string | undefined} sketch */
function identity(sketch) {
  if (typeof sketch !== "object") return "#text";
  return `${sketch.tag} ${sketch.attributes.key ?? sketch.attributes.class?.split(" ")[0]}`;
}

/** @param {Element} parent @param {(Sketch | string)[]} sketches */
function patchChildren(parent, sketches) {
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
  sketches.forEach((sketch, index) => {
    const node = kept[index] ?? create(parent, sketch);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
    if (typeof sketch !== "string") patch(/** @type {HTMLElement} */ (node), sketch);
    else if (node.nodeValue !== sketch) node.nodeValue = sketch;
  });
}

/** @param {Element} parent @param {Sketch | string} sketch */
function create(parent, sketch) {
  if (typeof sketch === "string") return document.createTextNode(sketch);
  const drawing = sketch.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, sketch.tag) : document.createElement(sketch.tag);
}

/** @param {HTMLElement & Record<string, any>} element @param {Sketch} sketch */
function patch(element, sketch) {
  const last = drawn.get(element);
  if (last === sketch) return;
  drawn.set(element, sketch);
  const [before, now] = [last?.attributes ?? {}, sketch.attributes];
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    if (NOT_ATTRIBUTES.has(name) || PROPERTIES.has(name) || value === before[name]) continue;
    if (name.startsWith("on")) element[name] = value ?? null;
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
