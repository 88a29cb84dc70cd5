// Passes the page's key presses to the card table, before Streamlit's own shortcuts see them.

/**
 * @typedef {object} KeyTaker
 * @property {HTMLElement} root
 * @property {(key: string, focused: Element, heldDown: boolean) => boolean} press
 */

// Focus that moves this soon after a click was moved by the click.
const AFTER_CLICK_MS = 500;
// The code of any key that an input method has taken.
const COMPOSING_KEY_CODE = 229;
const LATIN = /\p{Script=Latin}/u;
const ASCII = /^\p{ASCII}*$/u;

const TYPED_INTO = "input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]";
const AMOUNT_FIELD = "[data-key][inputmode=numeric]";
const PRESSED_BY_ENTER = "a, button, summary, [role=tab], [role=menuitem]";

/** @type {KeyTaker | null} */
let table = null;
/** @type {WeakMap<Element, KeyTaker>} Every table, by its root. */
const owners = new WeakMap();
// A control that was only clicked must not swallow Enter. One reached by keyboard or screen reader gets it.
let focusChosen = false;
let pointedAt = -Infinity;
/** @type {EventTarget | undefined} */
let lastFocused;

addEventListener("focusin", noteFocus, { capture: true });
addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("pointerup", notePointer, { capture: true });
addEventListener("keydown", offerKey, { capture: true });

/** @param {KeyTaker} next */
export function giveKeysTo(next) {
  if (table !== next) {
    focusChosen = false;
    next.root.addEventListener("focusin", noteFocus); // Moves within a shadow root don't reach the window.
  }
  table = next;
}

/**
 * Sends a table the keys pressed in its own fields, even if another table has the page's shortcuts.
 * @param {KeyTaker} owner
 */
export function takeKeysInFields(owner) {
  owners.set(owner.root, owner);
}

/**
 * Moves the focus without that counting as the player's choice.
 * @param {HTMLElement} element
 */
export function restoreFocus(element) {
  lastFocused = element;
  element.focus({ preventScroll: true });
}

/** @param {FocusEvent} event */
function noteFocus(event) {
  const focused = innermostTarget(event);
  if (focused !== lastFocused && performance.now() - pointedAt > AFTER_CLICK_MS) focusChosen = true;
  lastFocused = focused;
}

function notePointer() {
  focusChosen = false;
  pointedAt = performance.now();
}

/** @param {KeyboardEvent} event */
function offerKey(event) {
  if (event.key === "Tab" || event.key.startsWith("Arrow")) focusChosen = true;
  if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return;
  const focused = innermostTarget(event);
  if (!(focused instanceof Element)) return;
  const isTyping = focused.matches(TYPED_INTO);
  const taker = isTyping ? owners.get(focused.closest(".root") ?? focused) : table;
  if (!taker?.root.isConnected) return;

  const key = keyName(event);
  if (isTyping) {
    event.stopPropagation(); // Streamlit can't see into the shadow root, and would take it for a shortcut.
    const isLetterInAmount = focused.matches(AMOUNT_FIELD) && /^[a-z]$/.test(key);
    const submits = key === "enter" && focused.matches("input");
    if (!submits && !isLetterInAmount) return;
  }
  if (key === "enter" && focusChosen && focused.matches(PRESSED_BY_ENTER)) return;

  const taken = taker.press(key, focused, event.repeat);
  if (!taken) return;
  focusChosen = false;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Returns whether an input method has taken the key. Safari ends a composition before the Enter that confirms
 * it, so there only the key's code tells.
 * @param {KeyboardEvent} event
 */
function isComposing(event) {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}

/**
 * Returns the key's name in lower case. Digits go by physical key, since some layouts need Shift for them.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  return (digit ?? letterByPlace(event) ?? event.key).toLowerCase();
}

/**
 * Returns the Latin letter on the same physical key if the layout is not Latin, and otherwise undefined.
 * @param {KeyboardEvent} event
 */
function letterByPlace({ key, code, keyCode }) {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (!letter || LATIN.test(key)) return undefined;
  // Hebrew has punctuation on W, as Dvorak has, but only there does the key still report the letter's code.
  const isOtherScript = !ASCII.test(key) || keyCode === letter.charCodeAt(0);
  return isOtherScript ? letter : undefined;
}

/**
 * Returns the event's real target. Seen from the window, `event.target` is only a shadow root's host.
 * @param {Event} event
 */
function innermostTarget(event) {
  return event.composedPath()[0];
}

/**
 * Returns the button that submits a field: the main or else first one in its nearest ancestor with any.
 * @param {Element} field
 */
export function buttonOfTheFormRound(field) {
  for (let part = field.parentElement; part; part = part.parentElement) {
    const button = part.querySelector('[data-key="enter"]') ?? part.querySelector("button[data-do]");
    if (button) return button;
  }
  return null;
}
