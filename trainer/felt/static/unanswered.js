// Keeps what was typed and marked but not yet answered by the server, so that it survives a reload.
import { storage } from "./storage.js";

/** @import { Draft, Update } from "../scene.d.ts" */

/** @typedef {{ draft: Draft, marks: number[], wasPressed: boolean }} Unanswered */

/**
 * @param {Update} shown
 * @param {Unanswered} unanswered
 */
export function keepUnanswered(shown, unanswered) {
  storage("sessionStorage")?.setItem(
    placeOf(shown),
    JSON.stringify({ ...unanswered, moment: momentOf(shown) }),
  );
}

/**
 * Removes and returns what `keepUnanswered` saved. Returns null if the table has changed since, because the
 * action was then done after all.
 * @param {Update} shown
 * @returns {Unanswered | null}
 */
export function takeUnanswered(shown) {
  const kept = JSON.parse(storage("sessionStorage")?.getItem(placeOf(shown)) ?? "null");
  storage("sessionStorage")?.removeItem(placeOf(shown));
  return kept?.moment === momentOf(shown) ? kept : null;
}

/** @param {Update} shown */
function placeOf({ name }) {
  return `unanswered ${name}`;
}

/** @param {Update} shown */
function momentOf({ token, key }) {
  return `${token} ${key}`;
}
