// What the parts of a room's page share. There is no code here.

/** @import { Client, Game, Invite, TableView } from "../lib/types.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Highlights } from "./replay/highlights.js" */
/** @import { Standings } from "./stage/standings.js" */
/** @import { Stage } from "./stage/stage.js" */

/**
 * @typedef {object} Context
 * @property {Game} game
 * @property {Client} client
 * @property {TableView} table
 * @property {Feed} feed
 * @property {Stage} stage
 * @property {Standings} chances
 * @property {Highlights} highlights
 * @property {Invite | null} invite
 * @property {() => void} redraw
 */

export {};
