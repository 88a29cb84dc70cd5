// Poker words: each is underlined where a paragraph first uses it, and a tap shows its meaning.

/** @typedef {{ word: string, meaning: string, pattern: string }} Term `pattern` matches its forms. */
/** @typedef {{ text: Text, start: number, end: number, place: number }} Use `place` indexes the terms. */

const GAP_PX = 10;
const PARAGRAPH = "p, li, td, th, dd, h2, h3, div";
// A tap on a control must work the control. Titles, cards and people's names hold no poker words.
const NOT_PROSE = `a, button, summary, label, textarea, bdi, [role=tab],
  [data-testid=stSelectbox], [data-testid=stFileUploader],
  h1, dt, kbd, code, pre, svg, script, style, [role=img], .card, .events, .sheet, .plate, .message`;

/** @type {Promise<Words> | undefined} */
let loading;

/** Returns the glossary, which is loaded once and shared by the page and its tables. */
export function words() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  // Beside this file, without the extra slashes that a second attempt to load it adds.
  const response = await fetch(new URL("glossary.json", import.meta.url.replace(/(?<=[^:/])\/+/g, "/")));
  if (!response.ok) throw new Error(`The glossary came back with status ${response.status}.`);
  return new Words(await response.json());
}

export class Words {
  /** The box that shows meanings over the page. A tap elsewhere or Escape closes it. */
  #popover = Object.assign(document.createElement("div"), {
    className: "meaning",
    popover: "auto",
    role: "status",
  });
  #terms;
  #anyTerm;

  /** @param {Term[]} terms Where two could match, the first wins. */
  constructor(terms) {
    this.#terms = terms;
    this.#anyTerm = new RegExp(`\\b(?:${terms.map(({ pattern }) => `(${pattern})`).join("|")})\\b`, "gi");
    document.body.append(this.#popover);
    // After a scroll, the box would be left beside some other word.
    addEventListener("scroll", ({ target }) => target !== this.#popover && this.hide(), { capture: true });
  }

  /**
   * Returns the first use of each glossary word in each paragraph, in the order of the text.
   * @param {Element} within
   */
  usesIn(within) {
    /** @type {Use[]} */
    const uses = [];
    /** @type {Map<Element, Set<number>>} */
    const usedIn = new Map();
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text instanceof Text; text = walker.nextNode()) {
      const paragraph = text.parentElement?.closest(PARAGRAPH);
      if (!paragraph || text.parentElement?.closest(NOT_PROSE)) continue;
      const used = usedIn.get(paragraph) ?? new Set();
      usedIn.set(paragraph, used);
      for (const found of text.data.matchAll(this.#anyTerm)) {
        const place = found.slice(1).findIndex(Boolean);
        if (!used.has(place))
          uses.push({ text, start: found.index, end: found.index + found[0].length, place });
        used.add(place);
      }
    }
    return uses;
  }

  /**
   * Wraps each use in a `.term`. It is only for text that we draw ourselves, and not for Streamlit's.
   * @param {Element} within
   */
  underline(within) {
    const uses = this.usesIn(within);
    // A span around each text keeps it one item of its row or grid once it has been split.
    for (const text of new Set(uses.map((use) => use.text))) {
      const whole = document.createElement("span");
      text.replaceWith(whole);
      whole.append(text);
    }
    // The last goes first, since wrapping one shortens its text node.
    for (const use of uses.reverse()) {
      const term = Object.assign(document.createElement("span"), { className: "term" });
      term.dataset.term = String(use.place);
      rangeOf(use).surroundContents(term);
    }
  }

  /**
   * @param {Iterable<Element>} terms
   * @param {DOMRect} [beside]
   */
  explainUnderlined(terms, beside) {
    const places = [...terms].map((term) => Number(term.getAttribute("data-term")));
    this.explain(places, beside);
  }

  /**
   * @param {number[]} places
   * @param {DOMRect} [word] The word to show the meanings beside. By default they are at the screen's foot.
   */
  explain(places, word) {
    const lines = [...new Set(places)].flatMap((place) => this.#terms[place] ?? []).map(line);
    if (!lines.length) return;
    const hasRoomBelow = word && word.bottom < innerHeight / 2;
    this.#popover.style.top = hasRoomBelow ? `${word.bottom + GAP_PX}px` : "auto";
    this.#popover.style.bottom = hasRoomBelow ? "auto" : `${(word ? innerHeight - word.top : 0) + GAP_PX}px`;
    this.#popover.togglePopover(true);
    this.#popover.replaceChildren(...lines);
  }

  hide() {
    this.#popover.togglePopover(false);
  }
}

/** @param {Use} use */
export function rangeOf({ text, start, end }) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return range;
}

/** @param {Term} term */
function line({ word, meaning }) {
  const paragraph = document.createElement("p");
  paragraph.append(Object.assign(document.createElement("b"), { textContent: `${word}: ` }), `${meaning}.`);
  return paragraph;
}
