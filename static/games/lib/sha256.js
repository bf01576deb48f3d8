// SHA-256 and HMAC (FIPS 180-4, RFC 2104). Plain HTTP on a home network has no `crypto.subtle`.

const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((n, _, all) =>
  all.every((d) => d >= n || n % d),
);

/** The first 32 bits after the point of a root, in whole numbers so that no engine rounds them. */
function rootBits(/** @type {number} */ prime, /** @type {bigint} */ degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(root & 0xffffffffn);
}

const START = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUNDS = PRIMES.map((prime) => rootBits(prime, 3n));
const BLOCK = 64;

/** @param {number} word @param {number} by */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(message.length) * 8n);
  const [hash, words] = [Uint32Array.from(START), new Uint32Array(64)];
  for (let offset = 0; offset < padded.length; offset += BLOCK) {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let round = 0; round < 64; round++) {
      const [early, late] = [words[round - 15], words[round - 2]];
      words[round] =
        round < 16
          ? view.getUint32(offset + 4 * round)
          : words[round - 16] +
            words[round - 7] +
            (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3)) +
            (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10));
      const first =
        h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[round] + words[round];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    for (const [index, word] of [a, b, c, d, e, f, g, h].entries()) hash[index] += word;
  }
  return Uint8Array.from([...hash].flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/** @param {Uint8Array} key At most a block long, as a room's secret is. @param {Uint8Array} message */
export function hmac(key, message) {
  const padded = (/** @type {number} */ pad) =>
    Array.from({ length: BLOCK }, (_, index) => (key[index] ?? 0) ^ pad);
  const inner = sha256(Uint8Array.from([...padded(0x36), ...message]));
  return sha256(Uint8Array.from([...padded(0x5c), ...inner]));
}
