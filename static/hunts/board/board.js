// The map during a hunt: pawns, the hexes within reach, and a card for the hex pointed at.

/** @import { Action, Frame, Json } from "../../games/lib/types.js" */
/** @import { Rows } from "../art/country.js" */

import { streaming } from "../../games/lib/boot.js";
import { h } from "../../games/lib/dom.js";
import { ownSeat } from "../../games/lib/rooms.js";
import { t as shared } from "../../games/text/index.js";
import { isShortcut } from "../../games/ui/presses.js";
import { iconButton } from "../../games/ui/widgets.js";
import {
  ARROWS,
  boxRound,
  centreOf,
  HEXAGON,
  hexesOf,
  hexName,
  landscape,
  moveTo,
  placeOf,
  terrainOf,
} from "../art/country.js";
import { drawPawns, pawnsOf } from "../art/pawns.js";
import { latestTurn, litSeat, moverOf, seatInSight, together, watchedSeat } from "../hunters/following.js";
import { t } from "../text/index.js";
import { meanwhile, pickStep, planning } from "../turn/meanwhile.js";
import { prospects } from "../turn/risks.js";
import { oddsOn } from "../turn/steps.js";
import { Camera } from "./camera.js";
import { hexCard } from "./hex-card.js";
import { news } from "./news.js";
import { roundAndTrail } from "./trail.js";

const camera = new Camera();
/** @type {{hex: string, touched: boolean, high: boolean, seq: number, keyed?: boolean} | null} */
let pointed = null;
let lastPointer = "mouse";

/** Where each pawn stands in this frame. A walk shows before its move has played out. @param {Frame} frame */
function pawnsOnShow({ position, telling }) {
  const walks = (telling ?? []).filter((event) => event.type === "walked" || event.type === "sent_to_city");
  return pawnsOf(position.state.hunters).map((pawn) => ({
    ...pawn,
    at: walks.findLast((event) => event.seat === pawn.seat)?.to ?? pawn.at,
  }));
}

/** A hex's card stays open until this changes: for a player, that is not by a rival's move. @param {Frame} frame */
function momentOf({ room, live, recent }) {
  if (!live || (room.you.length === 0 && !together(room))) return recent[0]?.seq ?? 0;
  return recent.find((move) => room.you.includes(moverOf(move) ?? -1))?.seq ?? 0;
}

/** Now if it is the viewer's turn, and else when that comes. @param {Frame} frame @param {Action} walk */
function go(frame, walk) {
  if (frame.actions.length > 0) frame.act(walk);
  else pickStep(frame, walk);
}

/** @param {Frame} frame */
export function board(frame) {
  const { room, position, actions, ahead, telling, redraw } = frame;
  const { rows } = room.setup.map;
  const pawns = pawnsOnShow(frame);
  const reachable = planning(frame) ? ahead.steps : actions.filter((action) => action.type === "walk");
  const walkTo = (/** @type {string | undefined} */ hex) => reachable.find((walk) => walk.to === hex);
  const hexAt = (/** @type {MouseEvent} */ { target }) => /** @type {SVGElement} */ (target).dataset.hex;
  const point = (/** @type {MouseEvent} */ event, /** @type {string | undefined} */ hex) => {
    const view = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const high = event.clientY < view.y + view.height / 2;
    pointed = hex ? { hex, touched: lastPointer !== "mouse", high, seq: momentOf(frame) } : null;
    redraw();
  };
  const onclick = (/** @type {MouseEvent} */ event) => {
    // A finger taps a hex twice on purpose; a mouse does not.
    if (camera.dragged || (event.detail > 1 && lastPointer === "mouse")) return;
    const hex = hexAt(event);
    const [walk, again] = [walkTo(hex), pointed?.hex === hex];
    const going = walk && (again || lastPointer === "mouse");
    if (going) go(frame, walk);
    point(event, going || (again && lastPointer !== "mouse") ? undefined : hex);
  };
  const hover = (/** @type {PointerEvent} */ event) => {
    lastPointer = event.pointerType;
    const hex = event.type === "pointerleave" ? undefined : hexAt(event);
    if (lastPointer === "mouse" && hex !== pointed?.hex) point(event, hex);
  };
  if (pointed?.seq !== momentOf(frame)) pointed = null;
  const hexes = hexesOf(rows);
  const home = hexes.find((hex) => hex.terrain === "city") ?? hexes[0];
  const inSight =
    planning(frame) && (!together(room) || watchedSeat(frame) === null) ? ahead.seat : seatInSight(frame);
  const fall = latestTurn(frame, inSight)
    .at(-1)
    ?.events.find((event) => event.type === "fell");
  const subject = pawns.find((pawn) => pawn.seat === inSight)?.at ?? fall?.at ?? home.name;
  const map = h(
    "section.board",
    { "aria-label": t.map.label },
    camera.view(
      boxRound(hexes),
      centreOf(pointed?.keyed ? pointed.hex : subject),
      redraw,
      { "aria-hidden": "true", onclick, onpointerdown: hover, onpointermove: hover, onpointerleave: hover },
      landscape(rows),
      h(
        "g.reach",
        { class: actions.length === 0 && "later" },
        reachable.map(({ to }) =>
          h("polygon", { key: to, points: HEXAGON, transform: `${moveTo(to)} scale(.9)` }),
        ),
      ),
      ahead.picked &&
        h("polygon.planned", { points: HEXAGON, transform: `${moveTo(ahead.picked.to)} scale(.9)` }),
      !telling && wayHome(position.state),
      pointed && h("polygon.pointed", { points: HEXAGON, transform: moveTo(pointed.hex) }),
      h("g.pawns", null, drawPawns(pawns, litSeat(frame))),
      h(
        "g.targets",
        null,
        hexes.map(({ name }) =>
          h("polygon", {
            key: name,
            points: HEXAGON,
            transform: moveTo(name),
            "data-hex": name,
            class: walkTo(name) && "reachable",
            "data-pressable": Boolean(walkTo(name)),
          }),
        ),
      ),
    ),
    roundAndTrail(frame),
    meanwhile(frame),
    news(frame),
    !streaming && keyboardCursor(frame, subject, walkTo),
    h(
      "div",
      { key: "card", "aria-live": pointed && !pointed.keyed ? "off" : "polite" },
      pointed && !pointed.touched && card(frame, pointed, walkTo(pointed.hex)),
    ),
  );
  // A finger's card lies off the map, where it cannot cover the hex to be tapped again.
  return [map, pointed?.touched && card(frame, pointed, walkTo(pointed.hex))];
}

/**
 * The keyboard's way to any hex's table: the arrows move a cursor, and Enter walks there.
 * @param {Frame} frame @param {string} start @param {(hex: string) => Action | undefined} walkTo
 */
function keyboardCursor(frame, start, walkTo) {
  const { room, redraw } = frame;
  const { rows } = room.setup.map;
  const point = (/** @type {string | null} */ hex) => {
    const high = hex !== null && placeOf(hex).row < rows.length / 2;
    pointed = hex ? { hex, touched: false, high, seq: momentOf(frame), keyed: true } : null;
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [way, hex] = [ARROWS[event.key], pointed?.hex ?? start];
    if (isShortcut(event)) return;
    if (!way && !["Enter", " ", "Escape"].includes(event.key)) return;
    event.preventDefault();
    const walk = walkTo(hex);
    if (way) point(nextHex(rows, hex, way));
    else if (event.key === "Escape") point(null);
    else if (walk && pointed && !event.repeat) go(frame, walk);
    else point(hex);
  };
  return h("div.hex-cursor", {
    tabindex: 0,
    role: "application",
    "aria-label": t.map.byKeys,
    "data-arrows": true,
    onkeydown,
    onfocus: () => point(start),
    onblur: () => pointed?.keyed && point(null),
  });
}

/** The next hex that way, across any gap. @param {Rows} rows @param {string} from @param {number[]} way */
function nextHex(rows, from, [across, down]) {
  let { column, row } = placeOf(from);
  do [column, row] = [column + across, row + down];
  while (rows[row]?.[column] === null);
  return rows[row]?.[column] ? hexName(column, row) : from;
}

/** @param {Json} state */
function wayHome({ leading, hunters }) {
  if (!leading) return null;
  const points = [hunters[leading.seat].at, ...leading.way].map(centreOf).map(({ x, y }) => `${x},${y}`);
  const line = { points: points.join(" ") };
  return h("g.way-home", null, h("polyline.edge", line), h("polyline", line));
}

/** @param {Frame} frame @param {NonNullable<typeof pointed>} at @param {Action | undefined} walk */
function card(frame, { hex, touched, high }, walk) {
  const { room, position } = frame;
  const terrain = terrainOf(room, hex);
  const seat = room.you.includes(position.to_act ?? -1)
    ? position.to_act
    : (ownSeat(room) ?? position.to_act);
  const odds = oddsOn(position.state, seat ?? 0, terrain);
  const close = () => {
    pointed = null;
    frame.redraw();
  };
  const footer = touched && [
    walk && h("p.again", null, frame.actions.length > 0 ? t.map.tapAgain : t.map.tapAgainAhead),
    iconButton("close", shared.close, close),
  ];
  return hexCard(terrain, hex, odds && prospects(odds, position.state.leading), footer, {
    class: touched ? "touched" : high && "low",
  });
}
