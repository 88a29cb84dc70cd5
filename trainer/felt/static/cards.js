// Card faces, drawn as SVG on a 100 by 140 grid.

const SUITS = {
  s: "M50 3C26 28 5 42 5 60c0 12 9 20 20 20 8 0 15-4 20-10-1 12-5 20-13 27h36c-8-7-12-15-13-27 5 6 12 10 20 10 11 0 20-8 20-20C95 42 74 28 50 3z",
  h: "M50 94C20 66 4 50 4 31 4 16 15 6 28 6c10 0 18 6 22 15C54 12 62 6 72 6c13 0 24 10 24 25 0 19-16 35-46 63z",
  d: "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1z",
  c: "M50 3a21 21 0 0 0-14 37 21 21 0 1 0 9 28c-1 14-5 22-13 29h36c-8-7-12-15-13-29a21 21 0 1 0 9-28A21 21 0 0 0 50 3z",
};
const STAR = "M50 4l13 32 35 3-27 22 9 34-30-19-30 19 9-34L2 39l35-3z";
const HATS = {
  K: "M10 84 2 30l26 22 14-26h4V16h-8V8h8V0h8v8h8v8h-8v10h4l14 26 26-22-8 54zm0 6h80v10H10z",
  Q: "M14 84 2 44l22 16 4-34 14 28 8-44 8 44 14-28 4 34 22-16-12 40zm0 6h72v8H14z",
  J: "M12 84c-4-26 12-44 38-44C58 18 74 6 96 6c-2 22-12 34-28 38 16 8 22 22 20 40zm-4 6h84v8H8z",
};
const CORNERS = [[0, 0], [2, 0], [0, 6], [2, 6]];
const SIDES = [...CORNERS, [0, 3], [2, 3]];
const COLUMNS = [...CORNERS, [0, 2], [2, 2], [0, 4], [2, 4]];
const PIPS = {
  2: [[1, 0], [1, 6]],
  3: [[1, 0], [1, 3], [1, 6]],
  4: CORNERS,
  5: [...CORNERS, [1, 3]],
  6: SIDES,
  7: [...SIDES, [1, 1.5]],
  8: [...SIDES, [1, 1.5], [1, 4.5]],
  9: [...COLUMNS, [1, 3]],
  T: [...COLUMNS, [1, 1], [1, 5]],
};

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function shape(d, x, y, size, extra = {}, turn = 0) {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size / 100}) translate(-50 -50)`;
  return svg("path", { d, transform, ...extra });
}

const index = (rank) => (rank === "T" ? "10" : rank);
const text = (words, x, y, size, extra = {}) =>
  svg("text", { x, y, "font-size": size, "text-anchor": "middle", ...extra }, words);

function middle(rank, suit) {
  if (rank === "A") return [shape(suit, 50, 70, 46)];
  if (rank in HATS) {
    return [
      svg("rect", { x: 28, y: 26, width: 44, height: 88, rx: 5, class: "court" }),
      shape(HATS[rank], 50, 52, 32, { class: "gold" }),
      shape(suit, 50, 90, 30),
    ];
  }
  return PIPS[rank].map(([column, row]) => shape(suit, 35 + 15 * column, 34 + 12 * row, 18, {}, row > 3 ? 180 : 0));
}

function corner(rank, suit, extra) {
  const squeeze = rank === "T" ? { textLength: 23, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("g", extra, text(index(rank), 15, 25, 23, squeeze), shape(suit, 15, 35, 11));
}

// Both faces are drawn; the style sheet shows the one that suits the card's size.
export function face(code, wild) {
  const root = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true", class: `suit-${code[1]}` });
  if (code === "Jk") {
    root.append(shape(STAR, 50, 56, 66, { class: "gold" }), text("JOKER", 50, 120, 22));
    return root;
  }
  const [rank, suit] = [code[0], SUITS[code[1]]];
  const turned = { transform: "rotate(180 50 70)" };
  root.append(
    svg("g", { class: "full" }, corner(rank, suit, {}), corner(rank, suit, turned), ...middle(rank, suit)),
    svg("g", { class: "jumbo" }, text(index(rank), rank === "T" ? 44 : 32, 56, 56), shape(suit, 58, 100, 58)),
  );
  if (wild) root.append(shape(STAR, 83, 16, 22, { class: "gold" }));
  return root;
}

export function mini(code) {
  const joker = code === "Jk";
  const pip = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("path", { d: joker ? STAR : SUITS[code[1]] }));
  return [joker ? "Jk" : index(code[0]), pip];
}
