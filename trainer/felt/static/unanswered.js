// Carries a press that got no answer over a reload, with what was typed and marked for it.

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
 * Gives it once, and only if the table is as it was. If that has moved on, the press was done after all.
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
