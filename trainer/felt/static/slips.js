// Tells a press that was meant from a slip of the finger, such as the second half of a double tap.

/** @import { Action } from "../scene.d.ts" */

// A second press this soon is a slip of the finger, and would skip the result of the first.
const DOUBLE_PRESS_MS = 400;
// A slower double tap finds its field emptied by the first, and would be told that something is missing.
const SPENT_FIELD_MS = 2000;
// A timer may fire a little before the clock says that its time is up.
const TIMER_SLACK_MS = 5;

export class SlipGuard {
  #pausedUntil = 0;
  /** The last action that emptied its fields, and the time until which a repeat of it is ignored. */
  #spent = { action: "", until: 0 };
  #afterPause;

  /** @param {() => void} afterPause Called when a pause has run out. */
  constructor(afterPause) {
    this.#afterPause = afterPause;
  }

  get isPaused() {
    return performance.now() < this.#pausedUntil;
  }

  pause(milliseconds = DOUBLE_PRESS_MS) {
    this.#pausedUntil = performance.now() + milliseconds;
    setTimeout(this.#afterPause, milliseconds + TIMER_SLACK_MS);
  }

  /** Ends the guard, since typing or marking shows that the next press is meant. */
  release() {
    this.#pausedUntil = 0;
    this.#spent.until = 0;
  }

  /** @param {Action | undefined} action The action just answered, if it emptied its fields. */
  noteSpent(action) {
    this.#spent = { action: action ? JSON.stringify(action) : "", until: performance.now() + SPENT_FIELD_MS };
  }

  /** @param {Action} action */
  repeatsSpent(action) {
    return JSON.stringify(action) === this.#spent.action && performance.now() < this.#spent.until;
  }
}
