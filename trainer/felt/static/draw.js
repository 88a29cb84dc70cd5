// Turns a scene's tree into elements. Strings become text nodes, never markup.
import { face, mini } from "./cards.js";
import { makeGrid } from "./grid.js";

export const specs = new WeakMap();

export function draw(node) {
  if (typeof node === "string") return document.createTextNode(node);
  const element = document.createElement(node.tag);
  specs.set(element, node);
  for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, value);
  element.append(...node.children.map(draw));
  if (node.face) element.append(face(node.face, node.wild));
  if (node.mini) {
    element.classList.add(`suit-${node.mini[1]}`);
    element.append(...mini(node.mini));
  }
  if ("width" in node) element.style.width = `${node.width * 100}%`;
  if ("mark" in node) element.dataset.mark = node.mark + 1;
  if (node.event) element.dataset.do = node.event.do;
  if (node.stepper) turnStep(element, 0);
  if (node.columns) makeGrid(element, node.columns);
  if (node.key) element.dataset.key = node.key;
  if (node.event?.do === "go") {
    const query = new URLSearchParams(node.event.query).toString();
    element.href = `./${node.event.page === "home" ? "" : node.event.page}${query && "?"}${query}`;
  }
  return element;
}

export function turnStep(stepper, by) {
  const steps = [...stepper.children].slice(0, -1);
  const shown = Math.min(steps.length - 1, Math.max(0, steps.findIndex((step) => !step.hidden) + by));
  steps.forEach((step, place) => (step.hidden = place !== shown));
  stepper.querySelector(".count").textContent = `${shown + 1} of ${steps.length}`;
}

export function showMarks(root, marks) {
  const mask = marks.reduce((bits, mark) => bits | (1 << mark), 0);
  for (const element of root.querySelectorAll("[data-mark]")) {
    const place = marks.indexOf(specs.get(element).mark);
    element.setAttribute("aria-pressed", place >= 0);
    element.dataset.place = place + 1;
  }
  for (const element of root.querySelectorAll("button[data-do]")) {
    const { labels, allowed } = specs.get(element);
    if (!labels) continue;
    element.querySelector(".label").textContent = labels[mask];
    element.setAttribute("aria-disabled", !allowed.includes(mask));
  }
}

export function readFields(root) {
  const fields = {};
  for (const input of root.querySelectorAll("input[name]")) {
    if (input.type !== "radio" || input.checked) fields[input.name] = input.value;
  }
  return fields;
}

export function writeFields(root, fields) {
  for (const input of root.querySelectorAll("input[name]")) {
    if (!(input.name in fields)) continue;
    if (input.type === "radio") input.checked = input.value === fields[input.name];
    else input.value = fields[input.name];
  }
}
