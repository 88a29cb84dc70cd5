// Shows one scene at a time, and carries over what the player has typed, opened, scrolled and focused.
import { box, draw, nodeOf, pickedCard } from "./draw.js";
import { restoreFocus } from "./keys.js";
import { showAmount } from "./sizer.js";
import { sortHands } from "./sorting.js";
import { labelSoundButtons } from "./sounds.js";

/** @import { Action, Draft, SceneNode } from "../scene.d.ts" */

const TICK_MS = 200;
const CONTROLS = "button, a, summary, input, select, textarea, [role=region]";
const SCROLLED = ".scroll, .sideways";

export class Stage {
  element = box("scene", { tabindex: -1 });
  #ticker = 0;
  #onTimeUp;

  /** @param {(action: Action) => void} onTimeUp Called at every tick once a countdown has run out. */
  constructor(onTimeUp) {
    this.#onTimeUp = onTimeUp;
  }

  /**
   * @param {SceneNode} tree
   * @param {object} how
   * @param {boolean} how.sameScene Whether this is the scene that is showing, drawn again.
   * @param {number[]} how.marks
   * @param {string[]} how.spentFields Fields whose text has been used, and is not carried over.
   */
  show(tree, { sameScene, marks, spentFields }) {
    const controls = this.#all(CONTROLS);
    const focused = controls.find(hasFocus);
    const before = this.#remember();
    for (const name of spentFields) delete before.fields[name];

    this.element.classList.toggle("settled", sameScene);
    this.element.replaceChildren(draw(tree));
    sortHands(this.element);
    labelSoundButtons(this.element);
    this.showMarks(marks);
    if (sameScene) this.#restore(before);
    showAmount(this.element);

    if (focused) {
      // A new scene takes the focus itself, so that Enter can never land on a button such as Fold.
      const sameControl = sameScene ? counterpart(focused, controls, this.#all(CONTROLS)) : undefined;
      restoreFocus(sameControl ?? this.element);
      if (isText(focused) && isText(sameControl)) {
        sameControl.setSelectionRange(focused.selectionStart, focused.selectionEnd);
      }
    }
    this.#startCountdown();
  }

  /** @returns {Draft} */
  draft() {
    const opened = this.#all("details[open] > summary").map((summary) => summary.textContent);
    return { fields: readFields(this.element), opened };
  }

  /** @param {Draft} draft */
  restoreDraft({ fields, opened }) {
    writeFields(this.element, fields);
    showAmount(this.element);
    for (const summary of this.#all("summary")) {
      if (opened.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
    }
  }

  /** @param {number[]} marks In the order made. */
  showMarks(marks) {
    for (const toggle of this.#all("[data-mark]")) {
      const { mark } = nodeOf(toggle);
      const place = mark === undefined ? -1 : marks.indexOf(mark);
      toggle.setAttribute("aria-pressed", String(place >= 0));
      toggle.dataset.place = String(place + 1);
    }
    const mask = marks.reduce((bits, mark) => bits | (1 << mark), 0);
    for (const button of this.#all("button[data-do]")) {
      const { labels, allowed } = nodeOf(button);
      if (!labels || !allowed) continue;
      button.querySelector(".label")?.replaceChildren(labels[mask] ?? "");
      button.classList.toggle("unmarked", !mask);
      button.setAttribute("aria-disabled", String(!allowed.includes(mask)));
    }
    this.#showPicked(marks);
  }

  /** @param {number[]} marks */
  #showPicked(marks) {
    for (const part of this.#all(".while-marked")) {
      const { forMarks = [] } = nodeOf(part);
      part.hidden = forMarks.length !== marks.length || !forMarks.every((mark) => marks.includes(mark));
    }
    for (const hand of this.#all(".picked")) {
      const tiles = this.#all("[data-mark]").map(nodeOf);
      const picked = marks.map((mark) => tiles.find((tile) => tile.mark === mark));
      const length = nodeOf(hand).places ?? 0;
      hand.replaceChildren(...Array.from({ length }, (_, place) => pickedCard(picked[place])));
    }
  }

  /** @param {string} selector */
  #all(selector) {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll(selector))];
  }

  #remember() {
    return {
      fields: readFields(this.element),
      summaries: this.#all("summary"),
      scrolled: this.#all(SCROLLED).map((part) => ({ left: part.scrollLeft, top: part.scrollTop })),
    };
  }

  /** @param {{ fields: Record<string, string>, summaries: HTMLElement[], scrolled: ScrollToOptions[] }} before */
  #restore({ fields, summaries, scrolled }) {
    writeFields(this.element, fields);
    for (const [place, part] of this.#all(SCROLLED).entries()) part.scrollTo(scrolled[place]);
    const drawn = this.#all("summary");
    for (const summary of drawn) {
      const wasOpen = counterpart(summary, drawn, summaries)?.parentElement?.hasAttribute("open");
      summary.parentElement?.toggleAttribute("open", wasOpen ?? false);
    }
  }

  #startCountdown() {
    clearInterval(this.#ticker);
    const timer = this.element.querySelector(".timer");
    if (!timer) return;
    const { seconds = 0, expires } = nodeOf(timer);
    const endsAt = performance.now() + seconds * 1000;
    const tick = () => {
      const msLeft = Math.max(0, endsAt - performance.now());
      const label = `${Math.ceil(msLeft / 1000)} s`;
      // Setting the same text again would have the table laid out again.
      if (timer.textContent !== label) timer.textContent = label;
      if (!timer.isConnected) clearInterval(this.#ticker);
      else if (msLeft === 0 && expires) this.#onTimeUp(expires);
    };
    this.#ticker = setInterval(tick, TICK_MS);
    queueMicrotask(tick); // Before the first paint, but after the table has taken in the whole update.
  }
}

/**
 * Finds the same control in another drawing of a scene, where controls before it may have come or gone.
 * @param {HTMLElement} control
 * @param {HTMLElement[]} own All the controls in the drawing that `control` is from.
 * @param {HTMLElement[]} others
 */
function counterpart(control, own, others) {
  const isAlike = (/** @type {HTMLElement} */ each) => likeness(each) === likeness(control);
  const relabelled = own.length === others.length ? others[own.indexOf(control)] : undefined;
  return others.filter(isAlike)[own.filter(isAlike).indexOf(control)] ?? relabelled;
}

/**
 * Returns a string that identifies a control: a field by its name, a button by its action, others by text.
 * @param {HTMLElement} control
 */
function likeness(control) {
  const { attributes, event, mark } = nodeOf(control);
  return JSON.stringify([control.tagName, attributes.name ?? event ?? mark ?? control.textContent]);
}

/**
 * @param {Element | undefined} control
 * @returns {control is HTMLInputElement | HTMLTextAreaElement}
 */
function isText(control) {
  return Boolean(control?.matches("textarea, input[type=text], input:not([type])"));
}

/**
 * Returns the text of each field within an element, and the choice of each set of chips, by name.
 * @param {Element} within
 */
export function readFields(within) {
  /** @type {Record<string, string>} */
  const fields = {};
  for (const field of fieldsIn(within)) {
    if (!isRadio(field) || field.checked) fields[field.name] = field.value;
  }
  return fields;
}

/**
 * @param {Element} within
 * @param {Record<string, string>} fields
 */
function writeFields(within, fields) {
  for (const field of fieldsIn(within)) {
    const value = fields[field.name];
    if (value === undefined) continue;
    if (isRadio(field)) field.checked = field.value === value;
    else field.value = value;
  }
}

/**
 * @param {Element} within
 * @returns {NodeListOf<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>}
 */
function fieldsIn(within) {
  return within.querySelectorAll(":is(input, select, textarea)[name]");
}

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement & { type: "radio" }}
 */
function isRadio(field) {
  return field.matches("[type=radio]");
}

/**
 * Returns whether an element has the focus. It asks the shadow root, since the document sees only the host.
 * @param {Element} element
 */
function hasFocus(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && root.activeElement === element;
}
