// Card faces, drawn as SVG on a 100 by 140 grid.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{ x: number, y: number, size: number }} Spot The centre of a shape, or the foot of a text. */

const JOKER = "Jk";
const TEN = "T";
const GOLD = { class: "gold" };

// Each outline fills a square of this size.
const OUTLINE_SIZE = 100;
/** @type {Record<string, string>} */
const SUITS = {
  s: "M50 3C26 28 5 42 5 60c0 12 9 20 20 20 8 0 15-4 20-10-1 12-5 20-13 27h36c-8-7-12-15-13-27 5 6 12 10 20 10 11 0 20-8 20-20C95 42 74 28 50 3z",
  h: "M50 94C20 66 4 50 4 31 4 16 15 6 28 6c10 0 18 6 22 15C54 12 62 6 72 6c13 0 24 10 24 25 0 19-16 35-46 63z",
  d: "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1z",
  c: "M50 3a21 21 0 0 0-14 37 21 21 0 1 0 9 28c-1 14-5 22-13 29h36c-8-7-12-15-13-29a21 21 0 1 0 9-28A21 21 0 0 0 50 3z",
};
const STAR = "M50 4l13 32 35 3-27 22 9 34-30-19-30 19 9-34L2 39l35-3z";
/** @type {Record<string, string>} */
const HATS = {
  K: "M10 84 2 30l26 22 14-26h4V16h-8V8h8V0h8v8h8v8h-8v10h4l14 26 26-22-8 54zm0 6h80v10H10z",
  Q: "M14 84 2 44l22 16 4-34 14 28 8-44 8 44 14-28 4 34 22-16-12 40zm0 6h72v8H14z",
  J: "M12 84c-4-26 12-44 38-44C58 18 74 6 96 6c-2 22-12 34-28 38 16 8 22 22 20 40zm-4 6h84v8H8z",
};

// Pips stand in three columns, on rows from 0 to 6. Those below the middle row are upside down.
const PIP_GRID = { left: 35, top: 34, columnWidth: 15, rowHeight: 12, middleRow: 3, size: 18 };
/** @type {Record<string, { sides: number[], centre: number[] }>} The rows that have a pip. */
const PIP_ROWS = {
  2: { sides: [], centre: [0, 6] },
  3: { sides: [], centre: [0, 3, 6] },
  4: { sides: [0, 6], centre: [] },
  5: { sides: [0, 6], centre: [3] },
  6: { sides: [0, 3, 6], centre: [] },
  7: { sides: [0, 3, 6], centre: [1.5] },
  8: { sides: [0, 3, 6], centre: [1.5, 4.5] },
  9: { sides: [0, 2, 4, 6], centre: [3] },
  T: { sides: [0, 2, 4, 6], centre: [1, 5] },
};

/**
 * Draws a card's face in two designs, full and jumbo. The style sheet shows the one that suits its size.
 * @param {string} code
 * @param {boolean} wild
 */
export function face(code, wild) {
  const root = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true", class: suitClass(code) });
  if (code === JOKER) {
    root.append(shape(STAR, { x: 50, y: 56, size: 66 }, GOLD), text("JOKER", { x: 50, y: 120, size: 22 }));
    return root;
  }
  const { rank, suit } = read(code);
  root.append(fullFace(rank, suit), jumboFace(rank, suit));
  if (wild) root.append(shape(STAR, { x: 83, y: 16, size: 22 }, GOLD));
  return root;
}

/**
 * Draws a card as its rank and one pip, to fit in a line of text.
 * @param {string} code
 */
export function mini(code) {
  if (code === JOKER) return [JOKER, icon(STAR)];
  const { rank, suit } = read(code);
  return [rankLabel(rank), icon(suit)];
}

/** @param {string} code */
export function suitClass(code) {
  return `suit-${code.charAt(1)}`;
}

/**
 * Returns a card's rank as a letter, and its suit as an SVG path.
 * @param {string} code
 */
function read(code) {
  const suit = SUITS[code.charAt(1)];
  if (!suit) throw new Error(`${code} is not a card.`);
  return { rank: code.charAt(0), suit };
}

/** @param {string} rank */
function rankLabel(rank) {
  return rank === TEN ? "10" : rank;
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function fullFace(rank, suit) {
  const topLeft = corner(rank, suit);
  const bottomRight = corner(rank, suit, { transform: "rotate(180 50 70)" });
  return svg("g", { class: "full" }, topLeft, bottomRight, ...middle(rank, suit));
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function jumboFace(rank, suit) {
  const label = text(rankLabel(rank), { x: rank === TEN ? 44 : 32, y: 56, size: 56 });
  return svg("g", { class: "jumbo" }, label, shape(suit, { x: 58, y: 100, size: 58 }));
}

/**
 * @param {string} rank
 * @param {string} suit
 * @param {Attributes} attributes
 */
function corner(rank, suit, attributes = {}) {
  /** @type {Attributes} The "10" is squeezed into the width of one digit. */
  const squeeze = rank === TEN ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : {};
  const label = text(rankLabel(rank), { x: 15, y: 25, size: 23 }, squeeze);
  return svg("g", attributes, label, shape(suit, { x: 15, y: 35, size: 11 }));
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  const rows = PIP_ROWS[rank];
  if (rows) {
    const columns = [rows.sides, rows.centre, rows.sides];
    return columns.flatMap((rowsUsed, column) => rowsUsed.map((row) => pip(suit, column, row)));
  }
  const hat = HATS[rank];
  if (hat) {
    return [
      svg("rect", { x: 28, y: 26, width: 44, height: 88, rx: 5, class: "court" }),
      shape(hat, { x: 50, y: 52, size: 32 }, GOLD),
      shape(suit, { x: 50, y: 90, size: 30 }),
    ];
  }
  const acePip = shape(suit, { x: 50, y: 70, size: 46 });
  return [acePip];
}

/**
 * @param {string} suit
 * @param {number} column
 * @param {number} row
 */
function pip(suit, column, row) {
  const { left, top, columnWidth, rowHeight, middleRow, size } = PIP_GRID;
  const degrees = row > middleRow ? 180 : 0;
  return shape(suit, { x: left + columnWidth * column, y: top + rowHeight * row, size, degrees });
}

/** @param {string} outline */
function icon(outline) {
  const viewBox = `0 0 ${OUTLINE_SIZE} ${OUTLINE_SIZE}`;
  return svg("svg", { viewBox, "aria-hidden": "true" }, svg("path", { d: outline }));
}

/**
 * @param {string} outline
 * @param {Spot & { degrees?: number }} spot
 * @param {Attributes} attributes
 */
function shape(outline, { x, y, size, degrees = 0 }, attributes = {}) {
  const centred = `translate(${-OUTLINE_SIZE / 2} ${-OUTLINE_SIZE / 2})`;
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${size / OUTLINE_SIZE}) ${centred}`;
  return svg("path", { d: outline, transform, ...attributes });
}

/**
 * @param {string} words
 * @param {Spot} spot
 * @param {Attributes} attributes
 */
function text(words, { x, y, size }, attributes = {}) {
  return svg("text", { x, y, "font-size": size, "text-anchor": "middle", ...attributes }, words);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(SVGElement | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
