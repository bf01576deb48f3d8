// The shapes of /api/v1/docs. There is no code here.

/** @import { Json, Listing, Person } from "../lib/types.js" */

/**
 * @typedef {{id: string, name: string, members: number}} ClubHeading
 * @typedef {Person & {organiser: boolean, here: boolean}} Member
 * @typedef {{number: number, tables: Record<string, (Person & {played: number, won: number})[]>}} Season
 * @typedef {Person & {game: string, won: number, lost: number}} Rival
 * @typedef {{id: string, name: string, game: string, format: "knockout" | "league",
 *   status: "open" | "playing" | "finished", round: number, champion: Person | null,
 *   finished: string | null}} CupHeading
 * @typedef {{id: string, name: string, invite: string, members: Member[], tables: Listing[],
 *   cups: CupHeading[], past_cups: {cups: CupHeading[], more: boolean},
 *   past_games: {rooms: Listing[], next: string | null}, season: Season, season_began: string,
 *   can: string[], notify: boolean, removed: boolean,
 *   group: {title: string, rounds: boolean, champions: boolean, daily: boolean} | null}} Club
 */

/**
 * @typedef {{player: number | null, name: string, mark?: string, character: string, seed: number | null,
 *   withdrawn: "own" | "organiser" | null, out: boolean}} Entrant
 * @typedef {{seed: number, came: boolean, here: boolean, wins: number, place: number | null, points: number | null}} Side
 * @typedef {{id: number, room: string | null, status: string | null, games: string[],
 *   players: (number | null)[], sides: Side[], places: number, winner: number | null,
 *   deadline: string, extended: number, outcome: string | null, decided_by: Person | null}} Match
 * @typedef {CupHeading & {club: string, club_name: string, invite: string, hours: number, best_of: number,
 *   options: Json, most: number, entrants: Entrant[], rounds: Match[][], rounds_ahead: number[],
 *   standings: {place: number, seed: number, played: number, won: number, points: number}[],
 *   champion_seed: number | null, can: string[], removed: boolean}} Cup
 * @typedef {{room: string, cup: string, name: string, status: string, clock: string, deadline: string,
 *   here: boolean, awaited: boolean}} Call
 */

export {};
