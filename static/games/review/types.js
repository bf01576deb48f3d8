// The shapes of /api/v1/docs, and what a game's `review/main.js` must offer. There is no code here.

/** @import { Child } from "../lib/dom.js" */
/** @import { Context } from "../room/context.js" */
/** @import { Action, Json, Move, Room } from "../lib/types.js" */

/**
 * @typedef {"chance" | "turns"} Unit
 * @typedef {{seq: number, seat: number, cost: number, choices: {action: Action, worth: number}[]}} Decision
 * @typedef {Decision & {action: Action, state: Json, odds: Json[], margin: number, ways?: string[][]}} Mistake
 * @typedef {{seat: number, start: number, play: number, others: number, luck: number, end: number,
 *   habits: {kind: string, decisions: number, cost: number}[], mistakes: Mistake[],
 *   throws: {seq: number, seat: number, swing: number}[]}} SeatReview
 * @typedef {{unit: Unit, seats: SeatReview[], decisions: Decision[], your_best: number | null}} Review
 * @typedef {{action: Action, worth: number, odds: Json, way?: string[], reason?: any}} Choice
 */

/**
 * A mistake, with its choices sorted out.
 * @typedef {object} Lesson
 * @property {number} seq
 * @property {number} seat
 * @property {number} cost
 * @property {number} margin
 * @property {Json} state As that seat saw it.
 * @property {Choice[]} choices
 * @property {Choice} taken
 * @property {Choice} best
 */

/**
 * What a game's `review/main.js` exports as `reviewer`. Only `why`, `aside` and an `answered` position may give the answer away.
 * @typedef {object} Reviewer
 * @property {string} styles The address of its style sheet.
 * @property {(lesson: Lesson, room: Room) => string} situation In one line.
 * @property {(lesson: Lesson, room: Room, answered?: boolean) => Child} position
 * @property {(lesson: Lesson, room: Room) => Child} [picture] Of what `why` speaks of.
 * @property {(room: Room) => string | null} [caveat] What the sums count that a player would not expect.
 * @property {Record<string, string[]>} habits By kind, its name and its cure.
 * @property {(move: Move, gained: boolean, room: Room) => string | null} [oddLuck]
 *   Why a throw that hurt its thrower counts for them, or one that helped against them.
 * @property {(choice: Choice, lesson: Lesson, room: Room) => {name: string, picture?: Child, stakes: Child}} choice
 * @property {(lesson: Lesson, room: Room) => string} why The best choice beats the one taken.
 * @property {(lessons: Lesson[], room: Room) => {title: string, text: string, covers: Lesson[]} | null} [aside]
 *   One remark in the place of several of a seat's lessons.
 */

/**
 * What the parts of a review share. `standings[seq - 1]` is the one after that move.
 * @typedef {Context & {review: Review, standings: number[][], reviewer: Reviewer}} ReviewContext
 */

export {};
