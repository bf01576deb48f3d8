// What this browser saw before play, kept so that it can check the dice afterwards.

/** @import { Room } from "./types.js" */

import { recall, remember } from "./memory.js";

/** @typedef {{commitment: string, seq: number, salts: string[]}} Testimony */

/** @param {string} roomId @returns {Testimony | null} */
export function testimony(roomId) {
  return recall(`witness:${roomId}`, null);
}

/** Only the first sight counts: a commitment that changes is what the check is for. @param {Room} room */
export function witness(room) {
  if (testimony(room.id) || !["waiting", "playing"].includes(room.status)) return;
  remember(`witness:${room.id}`, { commitment: room.commitment, seq: room.seq, salts: [] });
}

/** @param {Room} room */
export function freshSalt(room) {
  witness(room);
  const salt = toHex(crypto.getRandomValues(new Uint8Array(16)));
  const seen = /** @type {Testimony} */ (testimony(room.id));
  remember(`witness:${room.id}`, { ...seen, salts: [...seen.salts, salt] });
  return salt;
}

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
