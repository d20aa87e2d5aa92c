// The speed of animations, sounds and vibration, as the device's settings ask.
import { getSaved } from '../app/device.js';

/** @type {Record<string, number>} */
export const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const pace = () => (reducedMotion.matches || document.hidden ? 0 : (PACES[getSaved('speed')] ?? 1));

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

// Browsers allow neither sound nor buzzing until the page has been touched.
addEventListener('click', () => {
  touched = true;
  if (getSaved('sound')) (audio ??= new AudioContext()).resume().catch(() => {});
});

export const speaker = () => (audio?.state === 'running' && getSaved('sound') ? audio : null);

/** A stone landing on wood; lower in a store. */
export function click(deep = false) {
  const audio = speaker();
  if (!audio) return;
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const volume = new GainNode(audio);
  const pitch = (deep ? 480 : 820) * (0.92 + 0.16 * Math.random());
  tone.frequency.setValueAtTime(pitch, now).exponentialRampToValueAtTime(pitch / 2, now + 0.06);
  volume.gain.setValueAtTime(0.14, now).exponentialRampToValueAtTime(0.001, now + 0.07);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.08);
}

export const canBuzz = 'vibrate' in navigator;

export function buzz(pattern = [60]) {
  // eslint-disable-next-line oldest-browsers/script -- Only where the browser has it.
  if (canBuzz && touched && getSaved('buzz')) navigator.vibrate(pattern);
}
