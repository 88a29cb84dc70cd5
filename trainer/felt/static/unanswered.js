// Keeps what was typed and marked for an unanswered action, so that it survives a reload.

/** @import { Draft, Update } from "../scene.d.ts" */

/** @typedef {{ draft: Draft, marks: number[] }} Unanswered */

/**
 * @param {Update} shown
 * @param {Unanswered} unanswered
 */
export function keepUnanswered(shown, unanswered) {
  sessionStorage.setItem(placeOf(shown), JSON.stringify({ ...unanswered, moment: momentOf(shown) }));
}

/**
 * Removes and returns what `keepUnanswered` saved. Returns null if the table has changed since, because the
 * action was then done after all.
 * @param {Update} shown
 * @returns {Unanswered | null}
 */
export function takeUnanswered(shown) {
  const kept = JSON.parse(sessionStorage.getItem(placeOf(shown)) ?? "null");
  sessionStorage.removeItem(placeOf(shown));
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
