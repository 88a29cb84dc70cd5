// All that the card table needs to know of the Streamlit page round it.

export const MAIN = '[data-testid="stMain"]';
const WORKING = '[data-test-script-state="running"][data-test-connection-state="CONNECTED"]';

export function scrollToTop() {
  document.querySelector(MAIN)?.scrollTo(0, 0);
}

/** Returns the part of the window that shows the page, which is all of it but the menu. */
export function visiblePart() {
  return (document.querySelector(MAIN) ?? document.body).getBoundingClientRect();
}

/** Returns whether the server is connected, and still running the page's script. */
export function isWorking() {
  return document.querySelector(WORKING) !== null;
}

/** Fetches the server's health check. Resolves to null if the server can't be reached. */
export function health() {
  return fetch(new URL("_stcore/health", location.href), { cache: "no-store" }).catch(() => null);
}

export { words } from "./words.js";
