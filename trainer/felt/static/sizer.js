// Keeps the parts of a bet's size in step: the presets, the slider, the typed amount and the button's label.
import { nodeOf } from "./draw.js";

/**
 * Sets the amount of the sizer that a control is in.
 * @param {Element} control
 * @param {string} amount
 */
export function setAmount(control, amount) {
  const sizer = control.closest(".sizer");
  const typed = sizer?.querySelector("input[name]");
  if (!sizer || !(typed instanceof HTMLInputElement)) return;
  if (control !== typed) typed.value = amount;
  showAmount(sizer);
}

/**
 * Shows the typed amount on the slider, the presets and the button, if the scene has a sizer.
 * @param {Element} within
 */
export function showAmount(within) {
  const typed = within.querySelector(".sizer input[name]");
  const slider = within.querySelector(".sizer input[type=range]");
  if (!(typed instanceof HTMLInputElement && slider instanceof HTMLInputElement)) return;
  if (/^\d+$/.test(typed.value)) slider.value = typed.value;
  within.querySelector(".sizer .amount")?.replaceChildren(typed.value.slice(0, slider.max.length + 1));
  for (const preset of within.querySelectorAll(".preset")) {
    preset.setAttribute("aria-pressed", String(String(nodeOf(preset).amount) === typed.value));
  }
}
