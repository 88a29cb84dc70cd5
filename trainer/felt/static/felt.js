// Runs the card table. Marks stay in the browser, and each action is one event to the server.
import { box, copyBeside, nodeOf, turnStepper } from "./draw.js";
import { noteScene, playEffects } from "./effects.js";
import { buttonOfTheFormRound, giveKeysTo, takeKeysInFields } from "./keys.js";
import { Courier } from "./sending.js";
import { setAmount } from "./sizer.js";
import { SlipGuard } from "./slips.js";
import { turnOrder } from "./sorting.js";
import { sounds, toggleSound, wakeSound } from "./sounds.js";
import { readFields, Stage } from "./stage.js";
import { keepUnanswered, takeUnanswered } from "./unanswered.js";
import { isOlder, Watcher } from "./watching.js";

/** @import { Action, Host, Mounting, SceneNode, Trigger, Update, Words } from "../scene.d.ts" */

// When a countdown ends, the player is still answering, and the next press is meant for what was there.
const TIME_UP_MS = 1500;
const FRAME_MS = 850;
const MOST_TYPED = 10_000;

const MARKED = "marked";
const CLICKABLE = "[data-mark], [data-do], [data-copies], button[data-key]";
const SHORTCUT = /^(\w|enter)$/;
const EXPLAIN_KEY = "?";
const UNREACHABLE =
  "The trainer can't be reached, so that is not done yet. Your game is saved, and this page will come " +
  "back by itself.";
const NOT_DONE = "The trainer was out of reach, so your last press was not done. Try it again.";
const TOO_LONG = `That was not done: the limit is ${MOST_TYPED.toLocaleString("en")} characters.`;

/**
 * Loads the style sheet, and returns the function that Streamlit calls with every update.
 * @param {string} sheetAddress
 * @param {Host} host
 * @returns {Promise<(mounting: Mounting) => void>}
 */
export async function renderer(sheetAddress, host) {
  const [words, sheet] = await Promise.all([host.words(), loadSheet(sheetAddress)]);
  /** @type {Map<ShadowRoot, Table>} */
  const tables = new Map();
  addEventListener("pagehide", () => {
    for (const table of tables.values()) if (table.isWaiting) table.keepForTheReload();
  });
  addEventListener("woken", () => {
    for (const table of tables.values()) table.keepForTheReload();
  });
  return ({ data, parentElement, setTriggerValue }) => {
    for (const [parent, old] of tables) {
      if (old.root.isConnected) continue;
      old.root.remove();
      tables.delete(parent);
    }
    let table = tables.get(parentElement);
    if (!table) {
      table = new Table(host, words);
      tables.set(parentElement, table);
      parentElement.adoptedStyleSheets = [sheet];
      parentElement.append(table.root);
    }
    table.mount(new TextDecoder().decode(data), setTriggerValue);
  };
}

/** @param {string} address */
async function loadSheet(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The style sheet came back with status ${response.status}.`);
  return new CSSStyleSheet().replace(await response.text());
}

class Table {
  root = box("root");
  #notice = box("notice", { role: "alert" });
  #voice = box("unseen", { "aria-live": "polite" });
  #effects = box("effects", { "aria-hidden": "true" });
  #stage = new Stage((action) => {
    if (this.#waiting) return;
    this.#send(action, { soft: false });
    this.#guard.pause(TIME_UP_MS);
  });
  #host;
  #words;
  #courier;
  #watcher = new Watcher(
    () => this.root.isConnected,
    (update) => {
      if (!isOlder(update, this.#latest)) this.#update(update, { byOthers: true });
    },
  );

  // What the server said last.
  /** @type {Update | null} */
  #latest = null;
  /** Whether the latest update answered a move by the player. */
  #afterMove = false;
  /** Whether it brought a move by someone else. */
  #afterTheirMove = false;

  /** The last update that came through Streamlit, as JSON. */
  #mountedJson = "";

  // What is showing.
  #drawnJson = "";
  #shownAt = 0;
  /** @type {number[]} */
  #marks = [];
  /** @type {number | undefined} The number of marks in a full set, if the scene has a limit. */
  #limit;
  /** @type {SceneNode[]} */
  #framesLeft = [];
  #playingFrames = false;
  #frameTimer = 0;

  // The action under way.
  /** @type {{ id: string, soft: boolean, action: Action } | null} */
  #waiting = null;
  /** A shortcut pressed during a soft action. */
  #queuedKey = "";
  /** @type {string[]} The fields in the row of the last button pressed. */
  #usedFields = [];
  #guard = new SlipGuard(() => this.#showReadiness());

  /**
   * @param {Host} host
   * @param {Words} words
   */
  constructor(host, words) {
    this.#host = host;
    this.#words = words;
    this.#courier = new Courier(host, {
      isOnThePage: () => this.root.isConnected,
      answered: (update) => this.#update(update),
      unreachable: () => this.#notice.replaceChildren(UNREACHABLE),
    });
    takeKeysInFields(this);
    this.root.append(this.#notice, this.#stage.element, this.#voice, this.#effects);
    this.root.addEventListener("click", (event) => this.#click(event));
    this.root.addEventListener("input", ({ target }) => {
      this.#guard.release();
      if (target instanceof HTMLInputElement) setAmount(target, target.value);
    });
    // A clicked button takes no focus, so Enter stays with the scene's main action.
    this.root.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
  }

  /**
   * Shows an update from Streamlit, unless it is a repeat: Streamlit sends its last one again when it
   * redraws, and newer direct answers may have come since.
   * @param {string} json
   * @param {Trigger} trigger
   */
  mount(json, trigger) {
    const isNew = json !== this.#mountedJson;
    const isFirst = this.#latest === null;
    this.#mountedJson = json;
    this.#courier.trigger = trigger;
    if (isNew) this.#update(JSON.parse(json));
    if (isFirst) this.#restoreUnanswered();
    if (this.#latest?.keys) giveKeysTo(this);
  }

  get isWaiting() {
    return this.#waiting !== null;
  }

  /** Saves the typed text and the marks, since a page that has lost its server, or has slept, reloads. */
  keepForTheReload() {
    if (!this.#latest || !this.root.isConnected || this.#waiting?.action.do === "go") return;
    const wasPressed = this.isWaiting;
    keepUnanswered(this.#latest, { draft: this.#stage.draft(), marks: this.#marks, wasPressed });
  }

  #restoreUnanswered() {
    const kept = this.#latest && takeUnanswered(this.#latest);
    if (!kept) return;
    this.#marks = kept.marks;
    this.#stage.showMarks(kept.marks);
    this.#stage.restoreDraft(kept.draft);
    if (kept.wasPressed) this.#notice.textContent = NOT_DONE;
  }

  /** @param {Update} sent */
  #update(sent, { byOthers = false } = {}) {
    // News from the others can overtake the answer to a press, which then only says how the press went.
    const { ack, notice, direct } = sent;
    const update =
      this.#latest && isOlder(sent, this.#latest) ? { ...this.#latest, ack, notice, direct } : sent;
    const answered = this.#waiting !== null && update.ack === this.#waiting.id;
    // The player may have marked more since these were sent, so the answer must not set the marks back.
    const sentMarks = this.#waiting?.action.do === MARKED;
    const sameScene = sentMarks || update.key === this.#latest?.key;
    const refused = answered && update.notice !== "";
    // A press that came too late is answered with another scene, which may have the same fields.
    const draft = refused && !sameScene ? this.#stage.draft() : null;
    this.#afterMove = answered && !refused && update.token !== this.#latest?.token;
    const hasSpentFields = this.#afterMove && this.#usedFields.length > 0;
    if (answered) this.#guard.noteSpent(hasSpentFields ? this.#waiting?.action : undefined);
    this.#afterTheirMove = byOthers && update.token !== this.#latest?.token;
    this.#latest = update;
    this.#watcher.follow(update);

    this.root.classList.toggle("four-colours", update.fourColours);
    if (answered) {
      this.#courier.stopWaiting();
      this.#waiting = null;
      this.#notice.textContent = update.notice;
    }
    // Streamlit sends a scene again whenever anything else on the page runs.
    const json = JSON.stringify([update.key, update.tree]);
    if (json !== this.#drawnJson) {
      this.#drawnJson = json;
      if (!answered && !(byOthers && sameScene)) this.#notice.textContent = ""; // It was about the scene that is going.
      if (!sameScene) this.#marks = [...update.marks];
      this.#framesLeft = this.#afterMove ? [...update.frames] : [];
      // Half way through a pick there is nothing new to show, and new buttons would lose a tap under way.
      if (sentMarks && this.#marks.length !== this.#limit) this.#announce(update.announce);
      else this.#showNext({ sameScene });
    }
    if (draft) this.#stage.restoreDraft(draft);
    this.#showReadiness();
    if (answered) this.#pressQueuedKey({ sameScene });
  }

  /**
   * Handles a key press, and returns whether the table used it.
   * @param {string} key In lower case.
   * @param {Element} focused
   * @param {boolean} heldDown
   */
  press(key, focused, heldDown) {
    if (key === EXPLAIN_KEY) this.#words.explainUnderlined(this.#stage.element.querySelectorAll(".term"));
    if (!SHORTCUT.test(key)) return false;
    const control = this.#controlFor(key, focused);
    if (heldDown) return control !== null;
    if (this.#playingFrames) this.#skipFrames();
    else if (control instanceof HTMLInputElement) control.focus();
    else if (control) this.#use(control);
    else return false;
    return true;
  }

  /**
   * Returns the control that a key presses. Enter in a field presses the button of that field's own form.
   * @param {string} key
   * @param {Element} focused
   */
  #controlFor(key, focused) {
    const isInAForm = key === "enter" && focused.matches("input, select") && this.root.contains(focused);
    if (isInAForm) return buttonOfTheFormRound(focused);
    return this.#stage.element.querySelector(`[data-mark="${key}"], [data-key="${key}"]`);
  }

  /** @param {{ sameScene: boolean }} how */
  #pressQueuedKey({ sameScene }) {
    if (!this.#queuedKey) return;
    const control = this.#stage.element.querySelector(`[data-key="${this.#queuedKey}"]`);
    this.#queuedKey = "";
    if (control && sameScene) this.#use(control);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (this.#playingFrames) {
      this.#skipFrames();
      return;
    }
    if (!(event.target instanceof Element)) return;
    if (event.target.matches(".term"))
      this.#words.explainUnderlined([event.target], event.target.getBoundingClientRect());
    const control = event.target.closest(CLICKABLE);
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!control || opensElsewhere) return;
    event.preventDefault();
    this.#use(control);
  }

  /** @param {Element} control */
  #use(control) {
    if (this.#waiting && !this.#waiting.soft) return;
    const {
      mark,
      limit,
      turn,
      prints,
      copies,
      sorts,
      mutes,
      amount,
      key = "",
      event,
      soft = false,
    } = nodeOf(control);
    const stepper = control.closest(".stepper");
    if (!mutes) wakeSound();
    if (mark !== undefined) {
      this.#toggle(mark, limit);
    } else if (turn && stepper) {
      turnStepper(stepper, turn);
    } else if (prints) {
      print();
    } else if (copies) {
      copyBeside(control);
    } else if (sorts) {
      turnOrder(this.#stage.element);
    } else if (mutes) {
      toggleSound(this.#stage.element);
    } else if (amount !== undefined) {
      setAmount(control, String(amount));
      this.#guard.release();
      sounds.tap();
    } else if (this.#waiting) {
      this.#queuedKey = key;
    } else if (control.getAttribute("aria-disabled") === "true") {
      this.#voice.textContent = control.textContent; // Its label says what is missing.
    } else if (event && (soft || !this.#guard.isPaused)) {
      if (this.#guard.repeatsSpent(event)) return;
      const fields = readFields(control.closest(".fields") ?? control);
      this.#usedFields = Object.keys(fields).filter((name) => fields[name]);
      this.#send(event, { soft });
    }
  }

  /**
   * Sets or clears a mark. With a limit, the server is told when the marks become a full set or stop being
   * one, and one mark too many begins a new set.
   * @param {number} mark
   * @param {number | undefined} limit
   */
  #toggle(mark, limit) {
    this.#limit = limit;
    const wasFull = this.#marks.length === limit;
    if (this.#marks.includes(mark)) this.#marks = this.#marks.filter((other) => other !== mark);
    else if (wasFull) this.#marks = [mark];
    else this.#marks = [...this.#marks, mark];
    this.#guard.release();
    this.#stage.showMarks(this.#marks);
    sounds.tap();
    if (wasFull || this.#marks.length === limit) this.#send({ do: MARKED }, { soft: true });
  }

  /**
   * Shows the next frame or, when none is left, the scene itself.
   * @param {{ sameScene: boolean }} how
   */
  #showNext({ sameScene }) {
    if (!this.#latest) return;
    const { tree, announce } = this.#latest;
    clearTimeout(this.#frameTimer);
    const frame = this.#framesLeft.shift();
    this.#playingFrames = frame !== undefined;
    const spentFields = this.#afterMove ? this.#usedFields : [];
    const hasMoved = this.#afterTheirMove || (this.#afterMove && (!sameScene || this.#latest.watch));
    const before = hasMoved ? noteScene(this.#stage.element, this.#effects) : null;
    this.#stage.show(frame ?? tree, { sameScene, marks: this.#marks, spentFields });
    this.#words.underline(this.#stage.element);
    if (before) {
      if (!sameScene) this.#words.hide();
      playEffects(before, this.#stage.element, this.#effects);
      if (!sameScene) this.#bringIntoView();
    }
    // A press that was meant for the scene before must not land on a button such as Fold.
    if (this.#afterTheirMove && !sameScene) this.#guard.pause();
    if (frame) {
      this.#frameTimer = setTimeout(() => this.#showNext({ sameScene: false }), FRAME_MS);
    } else {
      if (!sameScene) this.#shownAt = performance.now();
      this.#announce(announce);
    }
    this.#showReadiness();
  }

  /** @param {string} words */
  #announce(words) {
    // Setting the same words again would have them read out again.
    if (this.#voice.textContent !== words) this.#voice.textContent = words;
  }

  #skipFrames() {
    this.#framesLeft = [];
    this.#guard.pause();
    this.#showNext({ sameScene: false });
  }

  /** Scrolls to the table's top, unless that is in the upper half of the page and the felt fits below it. */
  #bringIntoView() {
    const { top } = this.root.getBoundingClientRect();
    const bottom = this.root.querySelector(".felt")?.getBoundingClientRect().bottom ?? top;
    const page = this.#host.visiblePart();
    if (top < page.top || top > page.bottom / 2 || bottom > page.bottom) this.root.scrollIntoView();
  }

  /**
   * @param {Action} action
   * @param {{ soft: boolean }} how
   */
  #send(action, { soft }) {
    if (!this.#latest) return;
    const fields = readFields(this.#stage.element);
    if (action.do !== "go" && Object.values(fields).join("").length > MOST_TYPED) {
      this.#notice.textContent = TOO_LONG;
      return;
    }
    const id = randomId();
    const seconds = (performance.now() - this.#shownAt) / 1000;
    this.#waiting = { id, soft, action };
    if (!soft) this.#guard.pause();
    this.#showReadiness();
    if (action.do === "go") this.#host.scrollToTop();
    const { token, direct } = this.#latest;
    const event = {
      ...(action.do === "go" ? {} : fields),
      ...action,
      id,
      token,
      marks: this.#marks,
      seconds,
    };
    this.#courier.send(event, action.do === "go" ? null : direct);
  }

  /** Records in data attributes whether the table can take an action. The browser tests wait on them. */
  #showReadiness() {
    this.root.dataset.ready = String(!this.#waiting && !this.#playingFrames && !this.#guard.isPaused);
    this.root.dataset.playing = String(this.#playingFrames);
  }
}

/** Returns a random id. It avoids `crypto.randomUUID`, which is missing over plain HTTP. */
function randomId() {
  return Math.random().toString(36).slice("0.".length);
}
