// Sounds, made on the spot from wood, a drum and plucked strings. They are off until the player asks.

import { recall } from "./memory.js";

/** @typedef {[instrument: typeof drum, second: number, pitch: number, loudness?: number]} Note */

/** Semitones from the D above middle C, one after another. @param {number} gap @param {number[]} steps @param {number} [from] @returns {Note[]} */
const tune = (gap, steps, from = 0) =>
  steps.map((step, index) => [string, from + index * gap, 293.66 * 2 ** (step / 12)]);
/** @param {number[]} seconds @param {number} loudness @returns {Note[]} */
const clatter = (seconds, loudness) =>
  seconds.map((second, index) => [wood, second, 1500 + ((index * 730) % 1100), loudness]);

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  die: [...clatter([0.16, 0.25, 0.31], 0.7), [wood, 0.35, 800]],
  rattle: clatter([0, 0.13, 0.25, 0.36, 0.46, 0.55, 0.63, 0.7, 0.76, 0.82, 0.87], 0.4),
  step: [
    [wood, 0, 380, 0.7],
    [wood, 0.13, 320, 0.6],
  ],
  card: [
    [wood, 0, 4200, 0.35],
    [wood, 0.04, 3000, 0.5],
  ],
  good: tune(0.09, [7, 12]),
  bad: [[drum, 0, 150, 0.6], ...tune(0.12, [-2, -6])],
  turn: tune(0.18, [14, 19]),
  shield: [[wood, 0, 1100], ...tune(0.01, [24, 31])],
  blow: [
    [wood, 0, 900],
    [drum, 0, 190, 0.5],
  ],
  heavy_blow: [
    [wood, 0, 700, 1.4],
    [drum, 0, 150],
    [wood, 0.07, 1300, 0.6],
  ],
  mighty_blow: [[wood, 0, 520, 1.8], [drum, 0, 130, 1.3], [drum, 0.16, 95], ...tune(0.02, [-17, -12, -6])],
  glory: [[drum, 0, 140, 0.7], ...tune(0.07, [0, 4, 7, 12, 16, 19]), ...tune(0.02, [12, 19, 24], 0.55)],
  doom: [[drum, 0, 120], [drum, 0.6, 95], ...tune(0.3, [-5, -9, -12])],
  flight: [...tune(0.07, [19, 15, 12, 7, 3, 0]), ...clatter([0.5, 0.58, 0.66, 0.86, 0.94, 1.02], 0.4)],
  victory: [
    [drum, 0, 150, 0.7],
    [drum, 0.9, 150],
    ...tune(0.15, [0, 4, 7, 12, 7, 11]),
    ...tune(0.025, [0, 7, 12, 16, 19, 24], 0.9),
  ],
};

/** Sounds that waited longer than this are dropped, or a press would let them all out at once. */
const STALE = 1000;

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound start only from a press: after each load and, on iOS, after a screen lock.
for (const press of ["click", "touchend", "keydown"]) {
  addEventListener(press, () => (recall("ring", false) || recall("sounds", false)) && wake(), {
    capture: true,
  });
}

/** It may wait for the next press. */
async function wake() {
  audio ??= new AudioContext();
  // iOS calls it "interrupted", and refuses during a call.
  if (audio.state !== "running") await audio.resume().catch(() => null);
  return audio;
}

/** @param {string | null} name */
export async function playSound(name) {
  if (!name || !recall(name === "turn" ? "ring" : "sounds", false)) return;
  const asked = performance.now();
  const audio = await wake();
  if (audio.state !== "running" || performance.now() - asked > STALE) return;
  for (const [instrument, second, pitch, loudness = 1] of SOUNDS[name]) {
    instrument(audio, audio.currentTime + second, pitch, loudness);
  }
}

/** Where phones allow it, which is only after a first touch. @param {number[]} pattern */
export function vibrate(pattern) {
  if (recall("vibration", true) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** Struck at `start`, and dying away. @param {AudioScheduledSourceNode} source @param {BiquadFilterOptions} colour @param {number} start @param {number} peak @param {number} seconds */
function strike(source, colour, start, peak, seconds) {
  const { context } = source;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + 0.003);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(new BiquadFilterNode(context, colour)).connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {BaseAudioContext} audio @param {number} start @param {number} frequency @param {number} loudness */
function drum(audio, start, frequency, loudness) {
  const skin = new OscillatorNode(audio, { type: "triangle" });
  skin.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency / 2.5, start + 0.3);
  strike(skin, { frequency: 700 }, start, 0.4 * loudness, 0.45);
}

/** @type {typeof drum} */
function string(audio, start, frequency, loudness) {
  const wire = new OscillatorNode(audio, { type: "sawtooth", frequency });
  strike(wire, { frequency: frequency * 2.5 }, start, 0.11 * loudness, 0.9);
}

/** @type {typeof drum} */
function wood(audio, start, frequency, loudness) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const knock = new AudioBufferSourceNode(audio, { buffer });
  strike(knock, { type: "bandpass", frequency, Q: 5 }, start, 1.2 * loudness, 0.08);
}
