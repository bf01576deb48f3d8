// Sounds, made on the spot from a few tones. They are off until the player asks.

import { recall } from "./memory.js";

/** @type {Record<string, {wave: OscillatorType, pitches: number[], gap: number}>} */
const SOUNDS = {
  die: { wave: "square", pitches: [210, 160, 240, 130], gap: 0.06 },
  step: { wave: "sine", pitches: [140, 110], gap: 0.11 },
  good: { wave: "triangle", pitches: [523, 784], gap: 0.1 },
  bad: { wave: "sawtooth", pitches: [150, 98], gap: 0.13 },
  card: { wave: "triangle", pitches: [880], gap: 0.06 },
  turn: { wave: "sine", pitches: [659, 880], gap: 0.18 },
  victory: { wave: "triangle", pitches: [523, 659, 784, 1047, 784, 1047], gap: 0.15 },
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
  const { wave, pitches, gap } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * gap;
    const [tone, volume] = [new OscillatorNode(audio, { type: wave, frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(wave === "sine" || wave === "triangle" ? 0.16 : 0.04, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + gap * 1.8);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + gap * 2);
  }
}
