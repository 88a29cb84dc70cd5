// Turns a scene's tree into elements. Strings become text nodes, never markup.
import { face, mini, suitClass } from "./cards.js";
import { portrait } from "./portraits.js";

/** @import { Action, SceneNode } from "../scene.d.ts" */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "g", "line", "polyline", "circle", "text", "path"]);

/** @type {WeakMap<Element, SceneNode>} */
const drawnFrom = new WeakMap();

/** @param {SceneNode} node */
export function draw(node) {
  const element = /** @type {HTMLElement} */ (
    SVG_TAGS.has(node.tag) ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag)
  );
  drawnFrom.set(element, node);
  for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, String(value));
  for (const child of node.children) element.append(typeof child === "string" ? child : draw(child));

  if (node.face) element.append(face(node.face, node.wild ?? false));
  if (node.mini) {
    element.classList.add(suitClass(node.mini));
    element.append(...mini(node.mini));
  }
  for (const hit of node.hits ?? "") element.append(box(hit === "1" ? "hit" : ""));
  if (node.portrait) element.append(portrait(node.portrait));
  if (node.width !== undefined) element.style.width = `${node.width * 100}%`;
  if (node.height !== undefined) element.style.height = `${node.height * 100}%`;
  if (node.mark !== undefined) element.dataset.mark = String(node.mark + 1);
  if (node.event) element.dataset.do = String(node.event.do);
  if (node.stepper) turnStepper(element, 0);
  if (node.grid) makeGrid(element);
  if (node.copies) element.dataset.copies = "";
  if (node.key) element.dataset.key = node.key;
  if (node.event?.do === "go" && element instanceof HTMLAnchorElement) element.href = addressOf(node.event);
  return element;
}

/**
 * Makes an empty `div` with this class.
 * @param {string} className
 * @param {SceneNode["attributes"]} attributes
 */
export function box(className, attributes = {}) {
  return draw({ tag: "div", children: [], attributes: { class: className, ...attributes } });
}

/**
 * Draws the full-size card for a tile picked from the deck, or a card's back if there is no tile.
 * @param {SceneNode | undefined} tile
 */
export function pickedCard(tile) {
  if (!tile?.mini) return box("card back");
  const card = box("card", { ...tile.attributes, class: "card", role: "img" });
  card.append(face(tile.mini, tile.wild ?? false));
  return card;
}

/**
 * Returns the node that an element was drawn from.
 * @param {Element} element
 */
export function nodeOf(element) {
  const node = drawnFrom.get(element);
  if (!node) throw new Error(`This ${element.localName} is not part of a scene.`);
  return node;
}

/**
 * Returns a link's URL. It needs a real one so that it can be opened in a new tab.
 * @param {Action} link
 */
function addressOf({ page, query }) {
  const path = page === "home" ? "./" : `./${page}`;
  const search = new URLSearchParams(query).toString();
  return search ? `${path}?${search}` : path;
}

/**
 * @param {Element} stepper
 * @param {number} by
 */
export function turnStepper(stepper, by) {
  const steps = [...stepper.children].slice(0, -1); // The last child holds the buttons.
  const current = steps.findIndex((step) => !step.hasAttribute("hidden"));
  const next = Math.min(steps.length - 1, Math.max(0, current + by));
  for (const [place, step] of steps.entries()) step.toggleAttribute("hidden", place !== next);
  stepper.querySelector(".count")?.replaceChildren(`${next + 1} of ${steps.length}`);
}

/**
 * Makes many buttons one stop for Tab. The arrow keys move among them.
 * @param {HTMLElement} grid
 */
function makeGrid(grid) {
  const buttons = [...grid.querySelectorAll("button")];

  /** @param {EventTarget | null | undefined} chosen */
  function stopTabAt(chosen) {
    for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
  }

  stopTabAt(buttons[0]);
  grid.addEventListener("focusin", (event) => stopTabAt(event.target));
  grid.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    neighbour(buttons, event.target, event.key)?.focus();
  });
}

/**
 * Returns the button that an arrow key leads to. Up and down go by position on the screen, since the number
 * of columns depends on the screen's width.
 * @param {HTMLButtonElement[]} buttons
 * @param {HTMLButtonElement} from
 * @param {string} arrow
 */
function neighbour(buttons, from, arrow) {
  const place = buttons.indexOf(from);
  const backwards = arrow === "ArrowLeft" || arrow === "ArrowUp";
  const ahead = backwards ? buttons.slice(0, place).reverse() : buttons.slice(place + 1);
  if (arrow === "ArrowLeft" || arrow === "ArrowRight") return ahead[0];
  const { left, right } = from.getBoundingClientRect();
  return ahead.find((button) => {
    const other = button.getBoundingClientRect();
    return other.left < right && other.right > left;
  });
}

/**
 * Copies the text beside a button. It avoids `navigator.clipboard`, which is missing over plain HTTP.
 * @param {Element} button
 */
export function copyBeside(button) {
  const text = button.parentElement?.querySelector("textarea");
  text?.focus();
  text?.select();
  const said = document.execCommand("copy") ? "Copied ✓" : "It is selected: copy it now";
  button.querySelector(".label")?.replaceChildren(said);
}
