// The table's sounds. They are made here from noise and sine waves, so there is nothing to download.
import { storage } from "./storage.js";

const STORAGE_KEY = "poker-trainer-muted";
const VOLUME = 0.2;
const SILENCE = 0.0001;
const NOISE_SECONDS = 0.2;
const CARD_GAP_SECONDS = 0.055;
// Longer than the computer players' turns, whose sounds follow no press.
const REST_AFTER_MS = 30_000;
// In hertz.
const [A3, C5, E5, G5, C6] = [220, 523.25, 659.25, 783.99, 1046.5];

/** @typedef {{ at?: number, seconds: number, loudness: number }} Envelope `at` is in seconds from now. */

/** @type {{ context: AudioContext, noise: AudioBuffer } | null} */
let audio = null;
let restTimer = 0;
let isMuted = storage("localStorage")?.getItem(STORAGE_KEY) === "true";

export const sounds = {
  tap: () => rustle(2600, { seconds: 0.03, loudness: 0.5 }),
  sweep: () => rustle(900, { seconds: 0.16, loudness: 0.5 }),
  /** @param {number} count */
  deal(count) {
    for (let card = 0; card < count; card++) {
      rustle(1700 + 120 * card, { at: 0.04 + card * CARD_GAP_SECONDS, seconds: 0.05, loudness: 0.9 });
    }
  },
  chips() {
    for (const [chip, pitch] of [3100, 3700, 3300].entries()) {
      tone(pitch, { at: 0.2 + chip * 0.05, seconds: 0.04, loudness: 0.25 });
    }
  },
  right: () => melody([E5, G5], 0.3),
  turn: () => melody([G5, C6, G5, C6], 0.6),
  miss: () => melody([A3], 0.5),
  cheer: () => melody([C5, E5, G5, C6], 0.45),
};

/** Gets the sound ready. A browser allows that only while the player is pressing something. */
export function wakeSound() {
  if (isMuted || !window.AudioContext) return;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    audio = { context, noise };
  }
  // It fails where there is nothing to play on, and the table is then silent.
  audio.context.resume().catch(() => {});
  // An open sound channel drains a phone's battery, even in silence.
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.context.suspend(), REST_AFTER_MS);
}

/** @param {Element} scene */
export function toggleSound(scene) {
  isMuted = !isMuted;
  storage("localStorage")?.setItem(STORAGE_KEY, String(isMuted));
  labelSoundButtons(scene);
  wakeSound();
  sounds.right();
}

/** @param {Element} scene */
export function labelSoundButtons(scene) {
  for (const label of scene.querySelectorAll(".sound .label"))
    label.textContent = isMuted ? "Unmute" : "Mute";
}

/**
 * @param {number[]} pitches
 * @param {number} loudness
 */
function melody(pitches, loudness) {
  for (const [note, pitch] of pitches.entries())
    tone(pitch, { at: 0.25 + note * 0.09, seconds: 0.35, loudness });
}

/**
 * @param {number} frequency
 * @param {Envelope} envelope
 */
function tone(frequency, envelope) {
  if (!audio || isMuted) return;
  const wave = new OscillatorNode(audio.context, { frequency });
  play(wave, wave, envelope);
}

/**
 * Plays a burst of noise around one pitch, which is the sound of card on cloth.
 * @param {number} frequency
 * @param {Envelope} envelope
 */
function rustle(frequency, envelope) {
  if (!audio || isMuted) return;
  const noise = new AudioBufferSourceNode(audio.context, { buffer: audio.noise });
  play(noise, noise.connect(new BiquadFilterNode(audio.context, { type: "bandpass", frequency })), envelope);
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The source, or the last node after it.
 * @param {Envelope} envelope
 */
function play(source, output, { at = 0, seconds, loudness }) {
  const { context } = source;
  const start = context.currentTime + at;
  const volume = new GainNode(context, { gain: SILENCE });
  volume.gain.setValueAtTime(SILENCE, start);
  volume.gain.exponentialRampToValueAtTime(VOLUME * loudness, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}
