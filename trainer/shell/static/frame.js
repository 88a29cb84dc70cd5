// Mends Streamlit's frame round the card table: the menu, dialogs, Back, a lost connection, and its words.
import { health, MAIN, scrollToTop } from "./host.js";
import { rangeOf, words } from "./words.js";

// Streamlit forgets a page that has been away for two minutes.
const FORGOTTEN_MS = 110_000;
const CLOCK_WATCH_MS = 1000;
// A page arrives in many small changes, which are underlined together.
const UNDERLINE_MS = 300;

const APP = "[data-test-connection-state]";

// What Streamlit says when its server is gone: at localhost, and anywhere else.
const LOST_SERVER = /Is Streamlit still running|connected to the internet/;
const STOPPED =
  "The trainer has stopped, or can't be reached from here. What you played is saved. Once it is running " +
  "again, this page comes back by itself.";

followMenuWithoutReloading();
offerToTheHomeScreen();
returnFocusAfterDialogs();
keepOneHistoryEntryPerLink();
reloadWhenForgotten();
reloadAfterSleep();
explainLostServer();
words().then(explainWordsRoundTheTable, console.warn);

/** Opens a page of the menu in the running app. Streamlit takes a change of history for a move to a page. */
function followMenuWithoutReloading() {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(".menu a, .tabs a");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.href !== location.href) history.pushState(null, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
    scrollToTop();
  });
}

/** Adds what a phone needs to put the app on its home screen. Streamlit's page has no place for it. */
function offerToTheHomeScreen() {
  const links = { manifest: "manifest.json", "apple-touch-icon": "icon-192.png" };
  for (const [rel, file] of Object.entries(links)) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel, href: `/home-screen/${file}` }),
    );
  }
}

/** Gives the focus back to the control that opened a dialog by keyboard, when the dialog closes. */
function returnFocusAfterDialogs() {
  /** @type {HTMLElement | null} */
  let opener = null;
  let inDialog = false;
  let handingBack = 0;

  /** @param {Event} event */
  function noteOpener(event) {
    if (inDialog) return;
    cancelAnimationFrame(handingBack); // On a slow device, the user may have moved on first.
    const [target] = event.composedPath();
    opener = event.type === "keydown" && target instanceof HTMLElement ? target : null;
  }

  addEventListener("keydown", noteOpener, { capture: true });
  addEventListener("pointerdown", noteOpener, { capture: true });
  whenPageChanges(() => {
    const wasInDialog = inDialog;
    inDialog = find("[role=dialog]") !== null;
    if (wasInDialog && !inDialog) handingBack = requestAnimationFrame(() => opener?.focus());
  });
}

/** Merges the history entries that a link with a query makes. The first is the old page with that query. */
function keepOneHistoryEntryPerLink() {
  const push = history.pushState.bind(history);
  // The last entry changed only the query, and the player has done nothing since.
  let halfway = false;

  history.pushState = (state, title, url) => {
    const samePage = new URL(url ?? "", location.href).pathname === location.pathname;
    if (halfway) history.replaceState(state, title, url);
    else push(state, title, url);
    halfway = samePage;
  };

  function noteInput() {
    halfway = false;
  }

  for (const type of ["keydown", "pointerdown", "click", "popstate"]) {
    addEventListener(type, noteInput, { capture: true });
  }
}

/** Reloads a page that reconnects to a server that has forgotten it. It would look alive, but do nothing. */
function reloadWhenForgotten() {
  const app = find(APP);
  if (!app) throw new Error(`Streamlit's page has no ${APP}.`);
  const firstLaunch = serverLaunch();
  /** @type {number | null} */
  let lostAt = null;

  new MutationObserver(async () => {
    if (app.dataset.testConnectionState !== "CONNECTED") {
      lostAt ??= Date.now();
      return;
    }
    if (lostAt === null) return;
    const awayTooLong = Date.now() - lostAt > FORGOTTEN_MS;
    lostAt = null;
    if (awayTooLong || (await serverLaunch()) !== (await firstLaunch)) location.reload();
  }).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

/**
 * Reloads a page that has slept for so long that the server has forgotten it. A sleeping phone runs no
 * timers, so only the jump of the clock tells, and its network may need a moment to come back.
 */
function reloadAfterSleep() {
  let lastAwake = Date.now();
  let hasSlept = false;
  setInterval(async () => {
    hasSlept ||= Date.now() - lastAwake > FORGOTTEN_MS;
    lastAwake = Date.now();
    if (!hasSlept || document.hidden || !(await health()) || !hasSlept) return;
    hasSlept = false;
    dispatchEvent(new Event("woken"));
    location.reload();
  }, CLOCK_WATCH_MS);
}

/** Rewords Streamlit's lost-connection dialog, which wrongly blames the internet or says to run a script. */
function explainLostServer() {
  whenPageChanges(() => {
    const theirs = find("[role=dialog] > h2 + div > div");
    if (!theirs || theirs.hidden || !LOST_SERVER.test(theirs.textContent)) return;
    theirs.hidden = true;
    // At localhost, a command follows.
    if (theirs.nextElementSibling instanceof HTMLElement) theirs.nextElementSibling.style.display = "none";
    theirs.after(Object.assign(document.createElement("p"), { textContent: STOPPED }));
  });
}

/**
 * Underlines glossary words outside the card table, and explains one that is tapped. Streamlit owns that
 * text, so the underline is a CSS highlight, and a tap is matched by its coordinates.
 * @param {import("./words.js").Words} glossary
 */
function explainWordsRoundTheTable(glossary) {
  const uses = () => glossary.usesIn(find(MAIN) ?? document.body);
  let isDue = false;

  function underline() {
    isDue = false;
    CSS.highlights?.set("term", new Highlight(...uses().map(rangeOf)));
  }

  underline();
  whenPageChanges(() => {
    if (!isDue) setTimeout(underline, UNDERLINE_MS);
    isDue = true;
  });
  addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    /** @param {DOMRect} box */
    const isHit = ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom;
    const tapped = uses().find(
      (use) => use.text.parentElement === target && [...rangeOf(use).getClientRects()].some(isHit),
    );
    if (tapped) glossary.explain([tapped.place], rangeOf(tapped).getBoundingClientRect());
  });
}

/** Fetches the server's launch id, which is new at every start. */
async function serverLaunch() {
  const response = await health();
  return response?.headers.get("x-launch");
}

/** @param {() => void} react */
function whenPageChanges(react) {
  new MutationObserver(react).observe(document.body, { childList: true, subtree: true });
}

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function find(selector) {
  return document.querySelector(selector);
}
