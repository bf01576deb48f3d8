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

/** @type {AudioContext | undefined} */
let audio;

/** @param {string | null} name */
export function playSound(name) {
  if (!name || !recall(name === "turn" ? "ring" : "sounds", false)) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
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
