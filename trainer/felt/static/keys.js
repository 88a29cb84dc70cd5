// One keyboard listener for the page, ahead of Streamlit's own shortcuts.

const AFTER_CLICK_MS = 500;

let table = null;
// A control that was only clicked must not swallow Enter. One reached by keyboard or screen reader must get it.
let focusChosen = false;
let pointedAt = -Infinity;
let lastFocused = null;

export function giveKeysTo(next) {
  if (table !== next) {
    focusChosen = false;
    next.root.addEventListener("focusin", noteFocus); // Moves within a shadow root don't reach the window.
  }
  table = next;
}

export function restoreFocus(element) {
  lastFocused = element;
  element.focus({ preventScroll: true });
}

function noteFocus(event) {
  const target = event.composedPath()[0];
  if (target !== lastFocused && performance.now() - pointedAt > AFTER_CLICK_MS) focusChosen = true;
  lastFocused = target;
}

function notePointer() {
  focusChosen = false;
  pointedAt = performance.now();
}

addEventListener("focusin", noteFocus, true);
addEventListener("pointerdown", notePointer, true);
addEventListener("pointerup", notePointer, true);
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Tab" || event.key.startsWith("Arrow")) focusChosen = true;
    if (!table?.root.isConnected || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const target = event.composedPath()[0];
    const ours = table.root.contains(target);
    // By position too, for layouts where the digits need Shift.
    const key = (/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key).toLowerCase();
    if (target.matches?.("input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]")) {
      if (!ours) return;
      event.stopPropagation();
      const shortcutInAmount = target.matches("[data-key][inputmode=numeric]") && /^[a-z]$/.test(key);
      if (key !== "enter" && !shortcutInAmount) return;
    }
    if (key === "enter" && focusChosen && target.matches?.("a, button, summary, [role=tab], [role=menuitem]")) return;
    if (!table.press(key, event.repeat, target)) return;
    focusChosen = false;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
