// One keyboard listener for the page, ahead of Streamlit's own shortcuts.

let table = null;
// A control that was only clicked must not swallow Enter; one reached by keyboard must get it.
let focusByKeyboard = false;

export function giveKeysTo(next) {
  if (table !== next) focusByKeyboard = false;
  table = next;
}

addEventListener("pointerdown", () => (focusByKeyboard = false), true);
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Tab" || event.key.startsWith("Arrow")) focusByKeyboard = true;
    if (!table?.root.isConnected || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const target = event.composedPath()[0];
    const ours = table.root.contains(target);
    // By position too, for layouts where the digits need Shift.
    const key = (/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key).toLowerCase();
    if (target.matches?.("input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]")) {
      if (!ours) return;
      event.stopPropagation();
      if (key !== "enter") return;
    }
    if (key === "enter" && focusByKeyboard && target.matches?.("a, button, summary, [role=tab], [role=menuitem]")) return;
    if (!table.press(key, event.repeat, target)) return;
    focusByKeyboard = false;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
