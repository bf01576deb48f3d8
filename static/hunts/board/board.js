// The map during a hunt: pawns, the steps on offer, and a card for the hex pointed at.

/** @import { Sketch } from "../../games/lib/dom.js" */
/** @import { Box, Rows } from "../art/country.js" */
/** @import { Action, Frame } from "../../games/lib/types.js" */
/** @import { Pawn } from "../art/pawns.js" */
/** @import { Pointed } from "./pointing.js" */

import { streaming } from "../../games/lib/boot.js";
import { h } from "../../games/lib/dom.js";
import { ownSeat } from "../../games/lib/rooms.js";
import { t as shared } from "../../games/text/index.js";
import { iconButton, seatMark } from "../../games/ui/widgets.js";
import {
  boxRound,
  centreOf,
  HEXAGON,
  hexagonAt,
  hexesOf,
  landscape,
  moveTo,
  stepsBetween,
  terrainOf,
} from "../art/country.js";
import { figure } from "../art/index.js";
import { drawPawns, pawnsOf } from "../art/pawns.js";
import { latestTurn, litSeat, seatInSight } from "../hunters/following.js";
import { t } from "../text/index.js";
import { watcher } from "../turn/meanwhile.js";
import { prompt } from "../turn/prompt.js";
import { prospects } from "../turn/risks.js";
import { oddsOn } from "../turn/steps.js";
import { Camera } from "./camera.js";
import { ways } from "./chase.js";
import { hexCard } from "./hex-card.js";
import { Pointing } from "./pointing.js";
import { roundAndTrail } from "./trail.js";
import { offerOf, take, walks } from "./walks.js";

const camera = new Camera();
const pointing = new Pointing(camera);

/** @type {WeakMap<Rows, {box: Box, home: string, targets: Sketch[]}>} */
const layouts = new WeakMap();

/** What is the same in every frame. @param {Rows} rows */
function layoutOf(rows) {
  const known = layouts.get(rows);
  if (known) return known;
  const hexes = hexesOf(rows);
  const layout = {
    box: boxRound(hexes),
    home: (hexes.find((hex) => hex.terrain === "city") ?? hexes[0]).name,
    targets: hexes.map((hex) =>
      h("polygon", { key: hex.name, points: hexagonAt(hex), "data-hex": hex.name }),
    ),
  };
  layouts.set(rows, layout);
  return layout;
}

/** Where each pawn stands in this frame. A walk shows before its move has played out. @param {Frame} frame */
function pawnsOnShow({ position, telling }) {
  const walks = (telling ?? []).filter((event) => event.type === "walked" || event.type === "sent_to_city");
  return pawnsOf(position.state.hunters).map((pawn) => ({
    ...pawn,
    at: walks.findLast((event) => event.seat === pawn.seat)?.to ?? pawn.at,
  }));
}

/** @param {Frame} frame */
export function board(frame) {
  const { room, redraw } = frame;
  const { rows } = room.setup.map;
  const { box, home, targets } = layoutOf(rows);
  const [pawns, offer, pointed] = [pawnsOnShow(frame), offerOf(frame), pointing.at(frame)];
  const stepTo = (/** @type {string} */ hex) => offer.steps.find((step) => step.to === hex);
  const inSight = seatInSight(frame);
  const fall = latestTurn(frame, inSight)
    .at(-1)
    ?.events.find((event) => event.type === "fell");
  const subject = pawns.find((pawn) => pawn.seat === inSight)?.at ?? fall?.at ?? home;
  const reach = Math.max(
    1,
    ...(offer.seat === inSight ? offer.steps : []).map(({ to }) => stepsBetween(subject, to)),
  );
  const handlers = (/** @type {Action} */ step) => ({
    onclick: (/** @type {MouseEvent} */ event) => pointing.isMeant(event) && void take(frame, offer, step),
    onfocus: () => camera.reveal(centreOf(step.to)),
  });
  const walkTo = (/** @type {string} */ hex) => {
    const step = stepTo(hex);
    if (step) take(frame, offer, step);
  };
  const { outlines, buttons } = walks(frame, offer, handlers);
  const sight = {
    box,
    subject: { ...centreOf(pointed?.by === "keys" ? pointed.hex : subject), reach },
    redraw,
    under: [
      landscape(rows),
      h(
        "g.targets",
        null,
        targets.map((target) =>
          stepTo(target.attributes.key) ? h("polygon", { key: target.attributes.key }) : target,
        ),
      ),
    ],
    over: buttons,
  };
  const asides = pawns.map((pawn) => ({ ...pawn, raised: Boolean(stepTo(pawn.at)) }));
  const map = h(
    "section.board",
    { "aria-label": t.map.label, ...pointing.listeners(frame) },
    h("div.notes", null, prompt(frame, offer), roundAndTrail(frame), h("div.row", null, frame.idle.buttons)),
    camera.view(
      sight,
      {},
      outlines,
      ways(frame),
      pointed && h("polygon.pointed", { points: HEXAGON, transform: moveTo(pointed.hex) }),
      h("g.pawns", null, drawPawns(asides, litSeat(frame))),
    ),
    beyond(pawns),
    watcher(frame),
    !streaming && pointing.cursor(frame, subject, walkTo),
    h(
      "div",
      { key: "card", "aria-live": pointed && pointed.by !== "keys" ? "off" : "polite" },
      pointed && pointed.by !== "finger" && card(frame, pointed),
    ),
  );
  // A finger's card lies below the map, where it covers no step.
  return [h("div.board-place", null, map), pointed?.by === "finger" && card(frame, pointed)];
}

/** Those who are out of sight, each at the edge that lies their way. @param {Pawn[]} pawns */
function beyond(pawns) {
  const marks = [...new Set(pawns.map(({ at }) => at))].map((at) => {
    const [edge, crowd] = [camera.edgeTowards(centreOf(at)), pawns.filter((pawn) => pawn.at === at)];
    const faces = crowd.map(({ seat, unicorn }) => [unicorn && figure("unicorn"), seatMark(seat)]);
    return edge && h("span", { key: crowd[0].seat, vars: edge }, faces);
  });
  return h("div.beyond", { "aria-hidden": "true" }, marks);
}

/** @param {Frame} frame @param {Pointed} pointed */
function card(frame, { hex, by, high }) {
  const { room, position } = frame;
  const seat = room.you.includes(position.to_act ?? -1)
    ? position.to_act
    : (ownSeat(room) ?? position.to_act);
  const odds = oddsOn(room, position.state, seat ?? 0, hex);
  const close = by === "finger" && iconButton("close", shared.close, () => pointing.point(frame, null));
  return hexCard(terrainOf(room, hex), hex, odds && prospects(odds, position.state), close, {
    class: by === "finger" ? "touched" : high && "low",
  });
}
